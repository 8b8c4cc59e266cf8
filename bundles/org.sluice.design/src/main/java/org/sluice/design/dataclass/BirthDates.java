package org.sluice.design.dataclass;

import java.util.regex.Pattern;

/** Tests of the spelling of dates. Only a name or a label tells that one is a date of birth. */
final class BirthDates {
  /** Figures with marks between them, or with the name of a month. */
  static final String WRITTEN_OUT =
      "(?:1[89]|20)\\d\\d[-/.年]\\d\\d?[-/.月]\\d\\d?日?"
          + "|\\d\\d?([-/.]) ?\\d\\d?\\1 ?(?:\\d\\d){1,2}"
          + "|\\d\\d?(?:st|nd|rd|th|\\.)?[- ]?(?:de )?\\p{L}{3,10}[-., ]{0,2}(?:de )?(?:\\d\\d){1,2}"
          + "|\\p{L}{3,10}\\.? \\d\\d?(?:st|nd|rd|th)?,? \\d{4}";

  private static final Pattern DATE = Pattern.compile("(?:" + WRITTEN_OUT + ")(?:[T ]\\d\\d?:.*)?");

  /** A year, a date without marks, or a count of days or seconds. */
  private static final Pattern FIGURES = Pattern.compile("-?\\d{4,13}");

  private BirthDates() {}

  static boolean isWrittenOut(String value) {
    return DATE.matcher(value).matches();
  }

  static boolean couldBe(String value) {
    return isWrittenOut(value) || FIGURES.matcher(value).matches();
  }
}
