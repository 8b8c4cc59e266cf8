package org.sluice.engine.run;

import org.sluice.engine.work.Carry;

/** Has a run's records processed in slices, on other machines. */
public interface Spread {
  /**
   * Gives the assembly the result of each slice, in their order, and returns what they leave.
   *
   * @param whenRead is called between the reading and the writing of a job that sorts
   */
  Carry run(Assembly assembly, Runnable whenRead);

  /** Stops the slices, from any thread. */
  void cancel();
}
