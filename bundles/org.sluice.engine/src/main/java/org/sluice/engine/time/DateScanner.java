package org.sluice.engine.time;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.util.List;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Texts;

/** A place in one value's text, and the parts of a date and time found before it. */
final class DateScanner {
  /** What a read returns when the text holds no such thing. */
  static final int NONE = -1;

  private static final int NANO_DIGITS = 9;
  private static final int HALF_DAY = 12;
  private static final int LARGEST_ZONE_HOURS = 18;

  int year;
  int month;
  int day;
  int dayOfYear;
  int hour;
  int minute;
  int second;
  int nano;
  int zone;

  private byte[] data = {};
  private int at;
  private int end;

  /** Starts on a value, at midnight of 1 January 1970. */
  void start(Texts texts, int row) {
    data = texts.data();
    at = Bytes.skipBlanks(data, texts.start(row), texts.end(row));
    end = Bytes.dropBlanks(data, at, texts.end(row));
    year = 1970;
    month = 1;
    day = 1;
    dayOfYear = 0;
    hour = 0;
    minute = 0;
    second = 0;
    nano = 0;
    zone = Moments.NO_ZONE;
  }

  boolean isAtEnd() {
    return at == end;
  }

  int digitsAhead() {
    int next = at;
    while (next < end && Bytes.isDigit(data[next])) {
      next++;
    }
    return next - at;
  }

  int number(int leastDigits, int mostDigits) {
    int first = at;
    int value = 0;
    for (; at < end && at - first < mostDigits && Bytes.isDigit(data[at]); at++) {
      value = value * 10 + (data[at] - '0');
    }
    return at - first < leastDigits ? NONE : value;
  }

  boolean take(int expected) {
    boolean present = at < end && data[at] == expected;
    if (present) {
      at++;
    }
    return present;
  }

  boolean takeLetter(char upperCase) {
    return take(upperCase) || take(Character.toLowerCase(upperCase));
  }

  boolean takeBlanks() {
    int first = at;
    at = Bytes.skipBlanks(data, at, end);
    return at > first;
  }

  /** Takes one of the marks that stand between the parts of a date. */
  boolean takeMark() {
    return take('-') || take('/') || take('.');
  }

  /** Takes a name or its first three or more letters, in any case, and returns its number. */
  int name(List<String> names) {
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      int length = 0;
      while (length < name.length()
          && at + length < end
          && (data[at + length] | ' ') == (name.charAt(length) | ' ')) {
        length++;
      }
      if (length >= DateNames.SHORT_LENGTH) {
        at += length;
        return i + 1;
      }
    }
    return NONE;
  }

  void fraction() {
    int digits = Math.min(digitsAhead(), NANO_DIGITS);
    nano = number(1, NANO_DIGITS);
    for (int i = digits; i < NANO_DIGITS; i++) {
      nano *= 10;
    }
  }

  /** Takes AM or PM, and returns the hours that it adds. */
  int halfOfDay() {
    int first = at;
    boolean afternoon = takeLetter('P');
    if ((afternoon || takeLetter('A')) && takeLetter('M')) {
      return afternoon ? HALF_DAY : 0;
    }
    at = first;
    return NONE;
  }

  /** Turns an hour of the twelve into one of the day. */
  void moveHour(int halfOfDay) {
    hour = hour < 1 || hour > HALF_DAY ? NONE : hour % HALF_DAY + halfOfDay;
  }

  /** Takes {@code Z}, {@code +02}, {@code +0200} or {@code +02:00}. */
  boolean takeZone() {
    if (takeLetter('Z')) {
      zone = 0;
      return true;
    }
    boolean west = take('-');
    int hours = west || take('+') ? number(2, 2) : NONE;
    int minutes = take(':') || digitsAhead() > 0 ? number(2, 2) : 0;
    zone = (west ? -60 : 60) * (hours * 60 + minutes);
    return isWithin(hours, 0, LARGEST_ZONE_HOURS) && isWithin(minutes, 0, 59);
  }

  boolean hasTime() {
    return hour != 0 || minute != 0 || second != 0 || nano != 0;
  }

  /** Stores the parts, unless they name no day or time; nothing rolls over. */
  boolean store(int row, Moments out) {
    if (!isDay() || !isTime()) {
      return false;
    }
    LocalDate date =
        dayOfYear == 0 ? LocalDate.of(year, month, day) : LocalDate.ofYearDay(year, dayOfYear);
    long seconds = date.toEpochDay() * Moments.SECONDS_PER_DAY + (hour * 60 + minute) * 60L;
    out.set(row, seconds + second, nano, zone);
    return true;
  }

  private boolean isDay() {
    boolean leap = Year.isLeap(year);
    return year >= 1
        && isWithin(month, 1, 12)
        && isWithin(day, 1, Month.of(month).length(leap))
        && isWithin(dayOfYear, 0, leap ? 366 : 365);
  }

  private boolean isTime() {
    return isWithin(hour, 0, 23) && isWithin(minute, 0, 59) && isWithin(second, 0, 59) && nano >= 0;
  }

  private static boolean isWithin(int value, int least, int most) {
    return value >= least && value <= most;
  }
}
