package org.sluice.cli.progress;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Supplier;
import org.sluice.engine.run.Progress;

/** While it is open, feeds a display from a thread of its own. */
public final class ProgressWatch implements AutoCloseable {
  /** A job that is done by then shows no progress, and loads no code for it. */
  private static final int DELAY_MILLIS = 300;

  private static final int PERIOD_MILLIS = 100;

  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private final ProgressDisplay display;

  public ProgressWatch(Supplier<Progress> progress, ProgressDisplay display) {
    this.display = display;
    var _ =
        timer.scheduleWithFixedDelay(
            () -> display.show(progress.get()), DELAY_MILLIS, PERIOD_MILLIS, MILLISECONDS);
  }

  @Override
  public void close() {
    timer.close();
    display.clear();
  }
}
