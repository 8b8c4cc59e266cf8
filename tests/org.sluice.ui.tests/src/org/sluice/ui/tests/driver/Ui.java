package org.sluice.ui.tests.driver;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.PlatformUI;

/** Lets a test's thread read the window, and wait until something is true of it. */
public final class Ui {
  private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("sluice.patience", 60));
  private static final int LOOK_EVERY_MILLISECONDS = 5;

  private Ui() {}

  public static Display display() {
    return PlatformUI.getWorkbench().getDisplay();
  }

  public static IWorkbenchPage page() {
    return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
  }

  /** Asks on the UI thread. */
  public static <T> T read(Callable<T> question) {
    return awaitThat("an answer", question, _ -> true);
  }

  public static void run(Runnable action) {
    display().syncExec(action);
  }

  /** Starts something that may open a dialog, and returns once it has begun. */
  static void start(Runnable action) {
    Stopwatch.restart();
    display().asyncExec(action);
    run(() -> {});
  }

  public static void await(String what, Callable<Boolean> condition) {
    awaitThat(what, condition, Boolean::booleanValue);
  }

  public static <T> void awaitEqual(T expected, Callable<T> actual) {
    awaitThat(String.valueOf(expected), actual, value -> Objects.equals(expected, value));
  }

  public static void awaitText(String part, Callable<String> text) {
    awaitThat("\"" + part + "\"", text, value -> value.contains(part));
  }

  public static <T> T awaitPresent(String what, Callable<Optional<T>> search) {
    return awaitThat(what, search, Optional::isPresent).orElseThrow();
  }

  /** For a failure that is read where its screenshot is not at hand. */
  private static String scene() {
    List<String> parts =
        Stream.of(page().getViewReferences())
            .map(view -> view.getPart(false))
            .filter(view -> view != null && page().isPartVisible(view))
            .map(IWorkbenchPart::getTitle)
            .toList();
    IWorkbenchPart active = page().getActivePart();
    return " in \"%s\", with the views %s and the active part %s"
        .formatted(Widgets.front().getText(), parts, active == null ? "none" : active.getTitle());
  }

  /** Looks between the UI thread's events until the answer is the wanted one. */
  private static <T> T awaitThat(String what, Callable<T> question, Predicate<T> wanted) {
    var answer = new CompletableFuture<T>();
    Instant deadline = Instant.now().plus(PATIENCE);
    display()
        .asyncExec(
            new Runnable() {
              @Override
              public void run() {
                try {
                  T seen = question.call();
                  if (wanted.test(seen)) {
                    answer.complete(seen);
                  } else if (Instant.now().isAfter(deadline)) {
                    throw new AssertionError("Waited for " + what + ", but saw " + seen + scene());
                  } else {
                    display().timerExec(LOOK_EVERY_MILLISECONDS, this);
                  }
                } catch (Exception | AssertionError e) {
                  answer.completeExceptionally(e);
                }
              }
            });
    try {
      return answer.join();
    } catch (CompletionException e) {
      // Thrown anew, so that the trace shows the test's line.
      throw new AssertionError(e.getCause().getMessage(), e.getCause());
    }
  }
}
