package org.sluice.engine.pipeline;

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
}
