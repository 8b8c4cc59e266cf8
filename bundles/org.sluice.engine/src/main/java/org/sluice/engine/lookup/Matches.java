package org.sluice.engine.lookup;

import org.sluice.engine.batch.Vector;

/** For each row of a batch, a run of entries. */
public final class Matches {
  private long[] firsts = {};
  private long[] counts = {};

  public void reset(int rows) {
    if (firsts.length < rows) {
      firsts = new long[Vector.capacityFor(rows)];
      counts = new long[firsts.length];
    }
  }

  public long first(int row) {
    return firsts[row];
  }

  public long count(int row) {
    return counts[row];
  }

  /** From one index to before another. */
  public void set(int row, long from, long to) {
    firsts[row] = from;
    counts[row] = to - from;
  }
}
