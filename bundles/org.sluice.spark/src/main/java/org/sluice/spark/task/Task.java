package org.sluice.spark.task;

import java.io.Serializable;

/** Work for an executor. It may be done more than once, also at the same time. */
public interface Task<R extends Serializable> extends Serializable {
  /** Runs on a thread with a deep stack. */
  R run(Bench bench);

  /** What it counts for in the run's progress. */
  default long bytes() {
    return 0;
  }
}
