package org.sluice.engine.pipeline;

import org.sluice.engine.sort.PartConsumer;

/** An action whose records go through the sorter. */
interface SortingStep {
  /** Has an intake load its records into the sorter. */
  Intake load(Intake intake, int thread);

  /** Frees memory if the loading has paused for want of it, and says whether it had. */
  boolean makeRoom();

  /** Gives the sorter whatever has been held back. */
  default void endLoading() {}

  /** Delivers what comes of the sorted records. */
  void unload();

  /** The records that were dropped for their keys. */
  default long dropped() {
    return 0;
  }

  default JoinResult joined() {
    return JoinResult.NONE;
  }

  /** Wraps what takes the sorted entries of one slice, to spare it those that cannot count. */
  default PartConsumer thinning(PartConsumer consumer) {
    return consumer;
  }
}
