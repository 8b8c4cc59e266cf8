package org.sluice.engine.pipeline;

/** An action whose records go through the sorter. */
interface SortingStep {
  /** Has an intake load its records into the sorter. */
  Intake load(Intake intake, int thread);

  /** Gives the sorter whatever has been held back. */
  default void endLoading() {}

  /** Delivers what comes of the sorted records. */
  void unload();
}
