package org.sluice.engine.fold;

/** The records that one thread has queued for a fold, from whichever input. */
final class Backlog {
  private final Fold fold;
  private final QueueMerge merge;
  private Queues queues;

  Backlog(Fold fold) {
    this.fold = fold;
    merge = new QueueMerge(fold.layout());
    queues = new Queues(fold.layout(), fold.queueLength());
  }

  /** The queues for the next batch, which grow with the fold. */
  Queues queues() {
    if (queues.length() < fold.queueLength()) {
      mergeAll();
      queues = new Queues(fold.layout(), fold.queueLength());
    }
    return queues;
  }

  void merge(int table) {
    fold.grow(merge.merge(queues, table, fold.table(table)));
  }

  void mergeHeavy() {
    for (int table = 0; table < Fold.TABLES; table++) {
      if (queues.isHeavy(table)) {
        merge(table);
      }
    }
  }

  void mergeAll() {
    for (int table = 0; table < Fold.TABLES; table++) {
      merge(table);
    }
  }
}
