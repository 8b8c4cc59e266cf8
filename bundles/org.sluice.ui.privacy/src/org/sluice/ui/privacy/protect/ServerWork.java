package org.sluice.ui.privacy.protect;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.jspecify.annotations.Nullable;
import org.sluice.design.protect.Protection;
import org.sluice.engine.failure.JobFailure;
import org.sluice.ui.Tasks;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Latest;
import org.sluice.ui.wizards.page.Verdict;

/** Background work on the source, which is stopped when other work follows or its form closes. */
final class ServerWork<T> {
  private final Form form;
  private final Latest<T> latest;
  private @Nullable Watch watch;
  private String step = "";
  private String failure = "";

  private final class Watch implements Protection.Progress {
    private volatile boolean cancelled;

    @Override
    public void at(String reached) {
      Tasks.update(
          form,
          () -> {
            if (!cancelled) {
              step = reached;
              form.recheck();
            }
          });
    }

    @Override
    public boolean isCancelled() {
      return cancelled;
    }
  }

  /** The name is a verb phrase for the progress display. */
  ServerWork(Form form, String name, Consumer<T> answered) {
    this.form = form;
    this.latest =
        new Latest<>(
            name,
            form,
            answer -> {
              answered.accept(answer);
              form.recheck();
            },
            reason -> {
              stop();
              failure = reason;
              form.recheck();
            });
    form.addListener(SWT.Dispose, _ -> stop());
  }

  /** The first step is shown until the work names another. */
  void start(String firstStep, Function<Protection.Progress, T> work) {
    stop();
    var next = new Watch();
    watch = next;
    step = firstStep;
    latest.ask(() -> work.apply(next));
  }

  void stop() {
    latest.cancel();
    failure = "";
    if (watch != null) {
      watch.cancelled = true;
    }
  }

  /** Complete unless the work is under way or has failed. */
  Verdict verdict() {
    if (latest.isPending()) {
      return Verdict.missing(step + "…");
    }
    return failure.isEmpty() ? Verdict.FINE : Verdict.wrong(failure);
  }

  /** Fails the work that calls it, if there are any problems. */
  static List<String> requireNone(List<String> problems) {
    if (!problems.isEmpty()) {
      throw new JobFailure(problems.getFirst());
    }
    return problems;
  }
}
