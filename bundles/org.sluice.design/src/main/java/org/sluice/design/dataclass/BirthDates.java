package org.sluice.design.dataclass;

import java.util.List;
import java.util.regex.Pattern;

/** Tests of the spelling of dates. A name, a label or their years tell that they are of births. */
final class BirthDates {
  /** Figures with marks between them, or with the name of a month. */
  static final String WRITTEN_OUT =
      "(?:1[89]|20)\\d\\d[-/.年년] ?\\d\\d?[-/.月월] ?\\d\\d?[日일]?"
          + "|\\d\\d?([-/.]) ?\\d\\d?\\1 ?(?:\\d\\d){1,2}"
          + "|\\d\\d?(?:st|nd|rd|th|\\.)?[- ]?(?:de )?\\p{L}{3,10}[-., ]{0,2}(?:de )?(?:\\d\\d){1,2}"
          + "|\\p{L}{3,10}\\.? \\d\\d?(?:st|nd|rd|th)?,? \\d{4}";

  private static final Pattern DATE =
      Pattern.compile("(?:" + WRITTEN_OUT + ")\\.?(?:[T ]\\d\\d?:.*)?");

  /** A year, a date without marks, or a count of days or seconds. */
  private static final Pattern FIGURES = Pattern.compile("-?\\d{4,13}");

  private static final Pattern YEAR = Pattern.compile("(?<!\\d)(?:1[89]|20)\\d\\d(?!\\d)");

  /** The living were born over decades, and half of them well before most records were made. */
  private static final int FEWEST_YEARS = 15;

  private static final int EARLIEST_MEDIAN = 1930;
  private static final int LATEST_MEDIAN = 2005;

  private BirthDates() {}

  /** Whether nearly all are dates, with years like those in which a population was born. */
  static boolean areSpreadLikeBirths(List<String> values) {
    int[] years =
        values.stream()
            .filter(BirthDates::isWrittenOut)
            .flatMap(value -> YEAR.matcher(value).results().limit(1))
            .mapToInt(year -> Integer.parseInt(year.group()))
            .sorted()
            .toArray();
    int tenth = years.length / 10;
    if (tenth == 0 || years.length + tenth < values.size()) {
      return false;
    }
    int median = years[years.length / 2];
    return median >= EARLIEST_MEDIAN
        && median <= LATEST_MEDIAN
        && years[years.length - 1 - tenth] - years[tenth] >= FEWEST_YEARS;
  }

  static boolean isWrittenOut(String value) {
    return DATE.matcher(value).matches();
  }

  static boolean couldBe(String value) {
    return isWrittenOut(value) || FIGURES.matcher(value).matches();
  }
}
