package org.sluice.engine.batch;

import java.time.LocalDate;

/**
 * A column of dates, times or timestamps, as a clock shows them, with a zone where one is given.
 */
public final class Moments implements Vector {
  public static final int SECONDS_PER_DAY = 86_400;
  public static final int NO_ZONE = Integer.MIN_VALUE;

  private static final int NULL = -1;
  private static final long FIRST_SECOND = LocalDate.of(1, 1, 1).toEpochDay() * SECONDS_PER_DAY;
  private static final long END_SECOND = LocalDate.of(10_000, 1, 1).toEpochDay() * SECONDS_PER_DAY;

  private long[] seconds = {};
  private int[] nanos = {};
  private int[] zones = {};

  @Override
  public void reset(int rows) {
    if (seconds.length < rows) {
      seconds = new long[Vector.capacityFor(rows)];
      nanos = new int[seconds.length];
      zones = new int[seconds.length];
    }
  }

  @Override
  public boolean isNull(int row) {
    return nanos[row] == NULL;
  }

  @Override
  public void setNull(int row) {
    nanos[row] = NULL;
  }

  /** Seconds on the value's own clock since 1970, or since midnight for a time. */
  public long second(int row) {
    return seconds[row];
  }

  public int nano(int row) {
    return nanos[row];
  }

  /** Seconds east of UTC, or {@link #NO_ZONE}. */
  public int zone(int row) {
    return zones[row];
  }

  /** The second by which values compare; one without a zone counts as UTC. */
  public long instant(int row) {
    return zones[row] == NO_ZONE ? seconds[row] : seconds[row] - zones[row];
  }

  public int compare(int row, Moments other) {
    int order = Long.compare(instant(row), other.instant(row));
    return order != 0 ? order : Integer.compare(nanos[row], other.nanos[row]);
  }

  public void set(int row, long second, int nano, int zone) {
    if (second < FIRST_SECOND || second >= END_SECOND) {
      throw BadValue.because("the date lies outside the years 1 to 9999");
    }
    seconds[row] = second;
    nanos[row] = nano;
    zones[row] = zone;
  }

  /** Takes the value, or NULL, of a row of another column. */
  public void copy(int row, Moments other, int otherRow) {
    seconds[row] = other.seconds[otherRow];
    nanos[row] = other.nanos[otherRow];
    zones[row] = other.zones[otherRow];
  }
}
