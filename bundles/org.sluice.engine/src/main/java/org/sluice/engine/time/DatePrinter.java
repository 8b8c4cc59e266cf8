package org.sluice.engine.time;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.ValueType;

/** Spells dates and times. One thread uses an instance. */
public final class DatePrinter {
  /** No directive prints more bytes than a point and nine digits. */
  private static final int LONGEST_PART = 10;

  private final DateFormat.Part[] parts;
  private byte[] data = {};
  private int at;

  public DatePrinter(ValueType type) {
    this.parts = DateFormat.of(type).parts().toArray(new DateFormat.Part[0]);
  }

  /** A moment as a type spells it, to the second. */
  public static String text(ValueType type, LocalDateTime time) {
    var moment = new Moments();
    moment.reset(1);
    moment.set(0, time.toEpochSecond(ZoneOffset.UTC), 0, Moments.NO_ZONE);
    return new DatePrinter(type).text(moment, 0);
  }

  /** The most bytes that it prints. */
  public int longest() {
    return parts.length * LONGEST_PART;
  }

  public String text(Moments moments, int row) {
    var text = new Texts();
    text.reset(row + 1);
    print(moments, row, text);
    return text.string(row);
  }

  public void print(Moments moments, int row, Texts out) {
    at = out.reserve(longest());
    data = out.data();
    long seconds = moments.second(row);
    var date = LocalDate.ofEpochDay(Math.floorDiv(seconds, Moments.SECONDS_PER_DAY));
    int time = Math.floorMod(seconds, Moments.SECONDS_PER_DAY);
    for (DateFormat.Part part : parts) {
      switch (part.directive()) {
        case YEAR -> number(date.getYear(), 4);
        case SHORT_YEAR -> number(date.getYear(), 2);
        case MONTH -> number(date.getMonthValue(), 2);
        case SHORT_MONTH_NAME -> text(month(date).substring(0, DateNames.SHORT_LENGTH));
        case MONTH_NAME -> text(month(date));
        case DAY -> number(date.getDayOfMonth(), 2);
        case BLANK_PADDED_DAY -> blankPadded(date.getDayOfMonth());
        case DAY_OF_YEAR -> number(date.getDayOfYear(), 3);
        case SHORT_WEEKDAY -> text(weekday(date).substring(0, DateNames.SHORT_LENGTH));
        case WEEKDAY -> text(weekday(date));
        case HOUR -> number(time / 3600, 2);
        case CLOCK_HOUR -> number((time / 3600 + 11) % 12 + 1, 2);
        case HALF_OF_DAY -> text(time < Moments.SECONDS_PER_DAY / 2 ? "AM" : "PM");
        case MINUTE -> number(time / 60 % 60, 2);
        case SECOND -> number(time % 60, 2);
        case MICROSECOND -> number(moments.nano(row) / 1000, 6);
        case ZONE -> zone(moments.zone(row), "", "");
        case ANY_FRACTION -> fraction(moments.nano(row));
        case ANY_ZONE -> zone(moments.zone(row), part.text() == 0 ? "" : " ", ":");
        case TEXT -> data[at++] = part.text();
      }
    }
    out.finish(row, at);
  }

  private static String month(LocalDate date) {
    return DateNames.MONTHS.get(date.getMonthValue() - 1);
  }

  private static String weekday(LocalDate date) {
    return DateNames.WEEKDAYS.get(date.getDayOfWeek().getValue() - 1);
  }

  private void blankPadded(int day) {
    number(day, 2);
    if (day < 10) {
      data[at - 2] = ' ';
    }
  }

  /** Milliseconds, microseconds or nanoseconds, whichever the value needs. */
  private void fraction(int nano) {
    if (nano != 0) {
      text(".");
      number(nano, 9);
      at -= nano % 1_000_000 == 0 ? 6 : nano % 1000 == 0 ? 3 : 0;
    }
  }

  private void zone(int seconds, String gap, String colon) {
    if (seconds != Moments.NO_ZONE) {
      text(gap);
      text(seconds < 0 ? "-" : "+");
      number(Math.abs(seconds) / 3600, 2);
      text(colon);
      number(Math.abs(seconds) / 60 % 60, 2);
    }
  }

  /** The number's last digits. */
  private void number(int value, int digits) {
    int rest = value;
    for (int i = digits - 1; i >= 0; i--) {
      data[at + i] = (byte) ('0' + rest % 10);
      rest /= 10;
    }
    at += digits;
  }

  private void text(String ascii) {
    for (int i = 0; i < ascii.length(); i++) {
      data[at++] = (byte) ascii.charAt(i);
    }
  }
}
