package org.sluice.engine.batch;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How many records a thread's columns hold just now, and where each came from. */
public final class Batch {
  private static final int LINE_BITS = 40;

  /** Marks a place that holds a line, and below it a record's number on that line. */
  private static final long NUMBERED = 1L << (LINE_BITS - 1);

  private static final int NUMBER_BITS = 28;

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

  /** Stands for the line of a record that is not the first on it, if there is room for both. */
  public static long place(long line, long number) {
    boolean fits = number < 1L << NUMBER_BITS && line < NUMBERED >>> NUMBER_BITS;
    return number > 1 && fits ? NUMBERED | (line << NUMBER_BITS) | number : line;
  }

  /** An origin without its file. */
  public static long placeOf(long origin) {
    return origin & ((1L << LINE_BITS) - 1);
  }

  public static long lineOf(long origin) {
    return (origin & (NUMBERED - 1)) >>> ((origin & NUMBERED) == 0 ? 0 : NUMBER_BITS);
  }

  /** Which record of its line it is, from 1. */
  public static long numberOf(long origin) {
    return (origin & NUMBERED) == 0 ? 1 : origin & ((1L << NUMBER_BITS) - 1);
  }

  /** A number that rises with the origins of a run's records, as they are read. */
  public static long rankOf(long origin) {
    long line = lineOf(origin);
    long early = (line << NUMBER_BITS) | numberOf(origin);
    return origin(fileOf(origin), line < NUMBERED >>> NUMBER_BITS ? early : NUMBERED | line);
  }

  /** The origin that has a {@linkplain #rankOf rank}. */
  public static long ofRank(long rank) {
    long place = placeOf(rank);
    long line = place >>> NUMBER_BITS;
    long number = place & ((1L << NUMBER_BITS) - 1);
    return origin(fileOf(rank), place >= NUMBERED ? place - NUMBERED : place(line, number));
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

  /** Has so many records, whose origins are still to be set. */
  public void resize(int records) {
    reset(records);
    size = records;
  }

  /** Has so many records, with the origins in a column of words; without one, with none. */
  public void takeOrigins(int records, @Nullable Texts words) {
    resize(records);
    if (words == null) {
      Arrays.fill(origins, 0, records, 0);
      return;
    }
    for (int row = 0; row < records; row++) {
      origins[row] = Bytes.word(words.data(), words.start(row));
    }
  }

  public void setOrigin(int row, long origin) {
    origins[row] = origin;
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
