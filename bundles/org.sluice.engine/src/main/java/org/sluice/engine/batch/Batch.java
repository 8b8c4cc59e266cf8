package org.sluice.engine.batch;

/** How many records a thread's columns hold just now, and where each came from. */
public final class Batch {
  private static final int LINE_BITS = 40;

  private final Rows rows = new Rows();
  private final Partners partners;
  private long[] origins = {};
  private int size;

  public Batch() {
    this(Partners.NONE);
  }

  /** A batch of a join's rows. */
  public Batch(Partners partners) {
    this.partners = partners;
  }

  /** A file's index among those of the run, and the line on which a record starts. */
  public static long origin(int file, long line) {
    return ((long) file << LINE_BITS) | line;
  }

  public static int fileOf(long origin) {
    return (int) (origin >>> LINE_BITS);
  }

  public static long lineOf(long origin) {
    return origin & ((1L << LINE_BITS) - 1);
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
    return fileOf(origins[row]);
  }

  public long line(int row) {
    return lineOf(origins[row]);
  }

  public Partners partners() {
    return partners;
  }
}
