package org.sluice.engine.batch;

/** How many records a thread's columns hold just now, and where each came from. */
public final class Batch {
  private static final int LINE_BITS = 40;

  private final Rows rows = new Rows();
  private long[] origins = {};
  private int size;

  /** A file's index among those of the run, and the line on which a record starts. */
  public static long origin(int file, long line) {
    return ((long) file << LINE_BITS) | line;
  }

  /** Empties the batch, to take up to so many records. */
  public void reset(int capacity) {
    if (origins.length < capacity) {
      origins = new long[Vector.capacityFor(capacity)];
    }
    size = 0;
  }

  public void add(long origin) {
    origins[size++] = origin;
  }

  public int size() {
    return size;
  }

  /** The records that are handed on. */
  public Rows rows() {
    return rows;
  }

  public long origin(int row) {
    return origins[row];
  }

  public int file(int row) {
    return (int) (origins[row] >>> LINE_BITS);
  }

  public long line(int row) {
    return origins[row] & ((1L << LINE_BITS) - 1);
  }
}
