package org.sluice.engine.sink;

import org.sluice.engine.failure.JobFailure;

/** A change that a run makes only if all of it succeeds. Its methods throw {@link JobFailure}. */
public interface Commitment {
  /** What messages call the targets that it changes. */
  String name();

  Turn turn();

  /** Does all that can fail, without changing a target. */
  void prepare();

  void commit();

  /**
   * Discards whatever was not committed. It may be called again, and while another thread writes.
   */
  void close();

  /** The order of the commits: those that can still fail or wait go first. */
  enum Turn {
    DATABASE,
    APPEND,
    REPLACEMENT,
    /** A pipe or a device, which has had its bytes already. */
    STREAM
  }
}
