package org.sluice.engine.time;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;

/** Arithmetic on one row of date columns. */
public final class Dates {
  private static final int MONTHS_IN_RANGE = 12 * 10_000;
  private static final BigDecimal DAY = BigDecimal.valueOf(Moments.SECONDS_PER_DAY);

  private Dates() {}

  /**
   * Moves by seconds, minutes, hours, days or weeks exactly, and by months to a month's end at
   * most.
   */
  public static void shift(Moments in, int row, int amount, ChronoUnit unit, Moments out) {
    long second = in.second(row);
    if (unit == ChronoUnit.MONTHS || unit == ChronoUnit.YEARS) {
      long months = unit == ChronoUnit.YEARS ? 12L * amount : amount;
      second =
          LocalDateTime.ofEpochSecond(second, 0, ZoneOffset.UTC)
              .plusMonths(Math.clamp(months, -MONTHS_IN_RANGE, MONTHS_IN_RANGE))
              .toEpochSecond(ZoneOffset.UTC);
    } else {
      second += amount * unit.getDuration().toSeconds();
    }
    out.set(row, second, in.nano(row), in.zone(row));
  }

  /** The days from the right moment to the left, with a fraction where their times differ. */
  public static void daysBetween(Moments left, Moments right, int row, Numbers out) {
    long seconds = left.instant(row) - right.instant(row);
    int nanos = left.nano(row) - right.nano(row);
    if (nanos == 0 && seconds % Moments.SECONDS_PER_DAY == 0) {
      out.set(row, seconds / Moments.SECONDS_PER_DAY, 0);
    } else {
      BigDecimal exact = BigDecimal.valueOf(seconds).add(BigDecimal.valueOf(nanos, 9));
      out.set(row, exact.divide(DAY, MathContext.DECIMAL128));
    }
  }
}
