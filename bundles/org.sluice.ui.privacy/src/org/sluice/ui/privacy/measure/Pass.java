package org.sluice.ui.privacy.measure;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.sluice.design.profile.Measurement;
import org.sluice.engine.run.JobRun;
import org.sluice.engine.run.Progress;

/** One request's way through a source. Any thread may cancel it, also before it has begun. */
public final class Pass {
  private volatile @Nullable JobRun run;
  private volatile boolean cancelled;

  Pass() {}

  /** Runs a measurement, on the calling thread. */
  public <T> T measure(Measurement<T> measurement) {
    run = measurement.run();
    if (cancelled) {
      measurement.run().cancel();
    }
    return measurement.measure();
  }

  void cancel() {
    cancelled = true;
    JobRun running = run;
    if (running != null) {
      running.cancel();
    }
  }

  /** How far the present measurement has come; nothing if its source has no size. */
  OptionalInt percent() {
    JobRun running = run;
    Progress now = running == null ? null : running.progress();
    return now == null || now.total() <= 0
        ? OptionalInt.empty()
        : OptionalInt.of(Math.clamp(100 * now.done() / now.total(), 0, 100));
  }
}
