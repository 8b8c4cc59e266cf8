package org.sluice.ui;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Widget;
import org.sluice.engine.failure.JobFailure;

/**
 * Something that may wait for a server or a large file. A cancel takes effect at once: the work is
 * left to end by itself, on a thread that does not keep the workbench from closing.
 */
public final class Question<T> extends Job {
  private static final int POLL_MILLISECONDS = 100;

  private final Widget asker;
  private final Supplier<T> work;
  private final Consumer<T> answered;
  private final Consumer<String> failed;

  /**
   * The asker hears on the UI thread, unless it has gone by then, of the answer or why none came.
   */
  public Question(
      String name, Widget asker, Supplier<T> work, Consumer<T> answered, Consumer<String> failed) {
    super(name);
    this.asker = asker;
    this.work = work;
    this.answered = answered;
    this.failed = failed;
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    var answer = CompletableFuture.supplyAsync(work, Thread.ofPlatform().daemon()::start);
    while (!monitor.isCanceled() && !asker.isDisposed()) {
      if (endsSoon(answer)) {
        return deliver(answer);
      }
    }
    Tasks.update(asker, () -> failed.accept("Cancelled."));
    return Status.CANCEL_STATUS;
  }

  private static boolean endsSoon(CompletableFuture<?> answer) {
    return answer
        .handle((_, _) -> true)
        .completeOnTimeout(false, POLL_MILLISECONDS, TimeUnit.MILLISECONDS)
        .join();
  }

  private IStatus deliver(CompletableFuture<T> answer) {
    if (!answer.isCompletedExceptionally()) {
      Tasks.update(asker, () -> answered.accept(answer.resultNow()));
      return Status.OK_STATUS;
    }
    Throwable failure = answer.exceptionNow();
    Tasks.update(asker, () -> failed.accept(String.valueOf(failure.getMessage())));
    return failure instanceof JobFailure
        ? Status.OK_STATUS
        : Status.error(getName() + " failed.", failure);
  }
}
