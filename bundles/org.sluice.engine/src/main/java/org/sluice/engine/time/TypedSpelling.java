package org.sluice.engine.time;

import org.sluice.engine.plan.Kind;

/** Reads the spellings that a type accepts without a {@code FORMAT}. */
final class TypedSpelling {
  private static final int YEAR_DIGITS = 4;
  private static final int COMPACT_DIGITS = 8;

  private final DateScanner text;
  private final DateOrder order;
  private final Kind kind;

  TypedSpelling(DateScanner text, DateOrder order, Kind kind) {
    this.text = text;
    this.order = order;
    this.kind = kind;
  }

  /** Whether the whole value has such a spelling. */
  boolean read() {
    if (kind == Kind.TIME) {
      return time();
    }
    if (!date()) {
      return false;
    }
    if (text.isAtEnd()) {
      return true;
    }
    // Spreadsheets and databases add midnight to a date; any other time would be lost.
    return (text.takeLetter('T') || gap()) && time() && (kind != Kind.DATE || !text.hasTime());
  }

  private boolean date() {
    int digits = text.digitsAhead();
    if (digits == YEAR_DIGITS) {
      return year() && gap() && monthAndDay();
    }
    if (digits == COMPACT_DIGITS) {
      return order == DateOrder.ISO && year() && month() && day();
    }
    if (digits == 0) {
      return monthAndDay() && gap() && year();
    }
    return numberFirst() && gap() && year();
  }

  /** A month's name settles the order, whatever the type. */
  private boolean numberFirst() {
    int first = text.number(1, 2);
    if (!gap()) {
      return false;
    }
    boolean named = text.digitsAhead() == 0;
    if (named || order == DateOrder.EUROPEAN) {
      text.day = first;
      return month();
    }
    text.month = first;
    return order == DateOrder.AMERICAN && day();
  }

  private boolean monthAndDay() {
    return month() && gap() && day();
  }

  private boolean year() {
    text.year = text.number(YEAR_DIGITS, YEAR_DIGITS);
    return text.year != DateScanner.NONE;
  }

  private boolean month() {
    text.month = text.digitsAhead() == 0 ? text.name(DateNames.MONTHS) : text.number(1, 2);
    return text.month != DateScanner.NONE;
  }

  private boolean day() {
    text.day = text.number(1, 2);
    return text.day != DateScanner.NONE;
  }

  private boolean gap() {
    boolean marked = text.takeMark() || text.take(',');
    return text.takeBlanks() || marked;
  }

  private boolean time() {
    text.hour = text.number(1, 2);
    boolean minutes = takeTimeMark();
    if (minutes) {
      minutesAndSeconds();
    }
    text.takeBlanks();
    int halfOfDay = text.halfOfDay();
    if (halfOfDay != DateScanner.NONE) {
      text.moveHour(halfOfDay);
      text.takeBlanks();
    } else if (!minutes) {
      return false;
    }
    return text.isAtEnd() || (text.takeZone() && text.isAtEnd());
  }

  private void minutesAndSeconds() {
    text.minute = text.number(2, 2);
    if (takeTimeMark()) {
      text.second = text.number(2, 2);
      if (text.take('.') || text.take(',')) {
        text.fraction();
      }
    }
  }

  private boolean takeTimeMark() {
    return text.take(':') || text.take('.');
  }
}
