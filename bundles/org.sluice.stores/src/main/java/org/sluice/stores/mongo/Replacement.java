package org.sluice.stores.mongo;

import org.sluice.engine.failure.JobFailure;

/** A new or replaced collection. It is built under another name, and renamed in one step. */
record Replacement(KnownCollection target, Scratch scratch) {
  static Replacement start(KnownCollection target, Scratch scratch) {
    if (target.isTimeSeries() || target.isSharded()) {
      throw new JobFailure(
          target.name()
              + ": cannot replace a sharded or time-series collection; use /APPEND, /UPDATE or /DELETE");
    }
    scratch.create(target.options());
    return new Replacement(target, scratch);
  }

  void prepare() {
    if (!target.isCapped()) {
      scratch.requireComplete();
    }
    scratch.index(target.indexes());
  }
}
