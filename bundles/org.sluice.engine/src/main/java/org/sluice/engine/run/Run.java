package org.sluice.engine.run;

import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.PlanException;

/** One run of a plan, wherever it takes place. Its targets change only if all of it succeeds. */
public interface Run {
  /**
   * Runs the job, and returns when its targets are committed.
   *
   * @throws JobFailure if the run fails or is cancelled
   * @throws PlanException if the script cannot be run as it stands
   */
  Summary execute();

  /** Stops the run, from any thread. When this returns, each target is wholly old or wholly new. */
  void cancel();

  /** How far the run has come. Any thread may ask. */
  Progress progress();
}
