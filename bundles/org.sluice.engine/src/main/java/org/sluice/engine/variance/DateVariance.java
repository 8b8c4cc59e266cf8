package org.sluice.engine.variance;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.time.DateParser;
import org.sluice.engine.time.DatePrinter;

/** Moves dates by whole days, and keeps their time of day. One thread uses an instance. */
public final class DateVariance {
  private static final long FIRST_DAY = LocalDate.of(1, 1, 1).toEpochDay();
  private static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();

  /** No move is longer than the calendar, in any unit. */
  private static final int LONGEST_MOVE = (int) (LAST_DAY - FIRST_DAY);

  private final ChronoUnit unit;
  private final int amount;
  private final long earliest;
  private final long latest;
  private final Spelling dates;
  private final Spelling timestamps;
  private final Moments moments = new Moments();
  private final byte[] message = new byte[Long.BYTES];

  private record Spelling(DateParser parser, DatePrinter printer) {
    Spelling(ValueType type) {
      this(new DateParser(type), new DatePrinter(type));
    }
  }

  /**
   * Text is read as an ISO date or timestamp, and stays the one that it is.
   *
   * @param amount the longest move, in days, months or years
   * @param limits in days since 1970
   */
  public DateVariance(ValueType type, int amount, ChronoUnit unit, @Nullable Interval limits) {
    this.unit = unit;
    this.amount = Math.min(amount, LONGEST_MOVE);
    this.earliest = limits == null ? FIRST_DAY : Math.max(FIRST_DAY, limits.least().longValue());
    this.latest = limits == null ? LAST_DAY : Math.min(LAST_DAY, limits.most().longValue());
    boolean typed = type.kind().isTemporal();
    this.dates = new Spelling(typed ? type : ValueType.of(DataType.ISO_DATE));
    this.timestamps = typed ? dates : new Spelling(ValueType.of(DataType.ISO_TIMESTAMP));
  }

  /** Sets the row, and says whether there was any other result to choose than the value itself. */
  public boolean vary(Texts values, int row, Chance chance, Texts out) {
    boolean hasTime =
        Bytes.find(values.data(), values.start(row), values.end(row), (byte) ':') < values.end(row);
    Spelling spelling = hasTime ? timestamps : dates;
    moments.reset(row + 1);
    spelling.parser().parse(values, row, moments);
    if (moments.isNull(row)) {
      out.setNull(row);
      return true;
    }
    long day = Math.floorDiv(moments.second(row), Moments.SECONDS_PER_DAY);
    long first = Math.max(moved(day, -amount), earliest);
    long last = Math.min(moved(day, amount), latest);
    // The time of day is left out, so that the moments of one day keep their order.
    Bytes.putOrdered(message, 0, day, Long.BYTES);
    long varied =
        first <= last
            ? first + Picks.below(last - first + 1, chance.of(row, message, 0, message.length))
            : Math.clamp(day, earliest, latest);
    long second = moments.second(row) + (varied - day) * Moments.SECONDS_PER_DAY;
    moments.set(row, second, moments.nano(row), moments.zone(row));
    spelling.printer().print(moments, row, out);
    return first != day || last != day;
  }

  private long moved(long day, int by) {
    return unit == ChronoUnit.DAYS
        ? day + by
        : LocalDate.ofEpochDay(day).plus(by, unit).toEpochDay();
  }
}
