package org.sluice.stores.sheet.grid;

import java.time.LocalDate;
import org.sluice.engine.batch.BadValue;

/** How a book counts days. A date is the number of its day, and a time is a fraction of one. */
public enum DateSystem {
  /** It counts a 29 February 1900, and programs disagree about the days before. */
  FROM_1900(LocalDate.of(1899, 12, 30), 61),
  FROM_1904(LocalDate.of(1904, 1, 1), 0);

  private final long dayZero;
  private final int firstSureDay;

  DateSystem(LocalDate dayZero, int firstSureDay) {
    this.dayZero = dayZero.toEpochDay();
    this.firstSureDay = firstSureDay;
  }

  /**
   * The days since 1970 of a day's number.
   *
   * @throws BadValue for the day that never was
   */
  public long epochDay(long number) {
    if (number > 0 && number == firstSureDay - 1) {
      throw BadValue.because("holds 29 February 1900, which is no date");
    }
    return dayZero + number + (number > 0 && number < firstSureDay ? 1 : 0);
  }

  /** Whether every program reads the day's number alike. */
  public boolean holds(long epochDay) {
    return number(epochDay) >= firstSureDay;
  }

  public long number(long epochDay) {
    return epochDay - dayZero;
  }
}
