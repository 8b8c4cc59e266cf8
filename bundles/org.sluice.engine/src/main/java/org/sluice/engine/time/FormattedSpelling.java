package org.sluice.engine.time;

/** Reads the spelling that a {@code FORMAT} states. */
final class FormattedSpelling {
  /** As in POSIX, two-digit years from this one on are in the twentieth century. */
  private static final int FIRST_OLD_YEAR = 69;

  private final DateScanner text;
  private final DateFormat.Part[] parts;
  private int halfOfDay;

  FormattedSpelling(DateScanner text, DateFormat format) {
    this.text = text;
    this.parts = format.parts().toArray(new DateFormat.Part[0]);
  }

  /** Whether the whole value has that spelling. */
  boolean read() {
    halfOfDay = DateScanner.NONE;
    for (DateFormat.Part part : parts) {
      if (!read(part)) {
        return false;
      }
    }
    if (halfOfDay != DateScanner.NONE) {
      text.moveHour(halfOfDay);
    }
    return text.isAtEnd();
  }

  /** A number that is missing is stored as such, and refused with those out of range. */
  private boolean read(DateFormat.Part part) {
    boolean found = true;
    switch (part.directive()) {
      case YEAR -> text.year = text.number(4, 4);
      case SHORT_YEAR -> text.year = inCentury(text.number(2, 2));
      case MONTH -> text.month = text.number(1, 2);
      case SHORT_MONTH_NAME, MONTH_NAME -> text.month = text.name(DateNames.MONTHS);
      case DAY, BLANK_PADDED_DAY -> {
        text.takeBlanks();
        text.day = text.number(1, 2);
      }
      case DAY_OF_YEAR -> {
        text.dayOfYear = text.number(1, 3);
        found = text.dayOfYear > 0;
      }
      case SHORT_WEEKDAY, WEEKDAY -> found = text.name(DateNames.WEEKDAYS) != DateScanner.NONE;
      case HOUR, CLOCK_HOUR -> text.hour = text.number(1, 2);
      case HALF_OF_DAY -> {
        halfOfDay = text.halfOfDay();
        found = halfOfDay != DateScanner.NONE;
      }
      case MINUTE -> text.minute = text.number(1, 2);
      case SECOND -> text.second = text.number(1, 2);
      case MICROSECOND, ANY_FRACTION -> text.fraction();
      case ZONE, ANY_ZONE -> found = text.takeZone();
      case TEXT -> found = takeText(part.text());
    }
    return found;
  }

  private boolean takeText(byte expected) {
    return switch (expected) {
      case '-', '/', '.' -> text.takeMark();
      case ' ' -> text.takeBlanks();
      default -> text.take(expected);
    };
  }

  private static int inCentury(int year) {
    if (year == DateScanner.NONE) {
      return year;
    }
    return year + (year >= FIRST_OLD_YEAR ? 1900 : 2000);
  }
}
