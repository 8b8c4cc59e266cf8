package org.sluice.design.profile;

import java.util.Locale;

/** Spells counts, shares and long values for people. */
public final class Figures {
  private Figures() {}

  public static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** Such as "1 row" or "1,200 rows". */
  public static String count(long count, String one, String many) {
    return count(count) + " " + (count == 1 ? one : many);
  }

  /** A share that is neither none nor all never reads as if it were. */
  public static String percent(double share) {
    if (share > 0 && share < 0.001) {
      return "<0.1%";
    }
    if (share < 1 && share > 0.999) {
      return ">99.9%";
    }
    return String.format(Locale.ROOT, "%.1f", 100 * share).replace(".0", "") + "%";
  }

  public static String percent(long part, long whole) {
    return percent((double) part / Math.max(1, whole));
  }

  /** At most so many characters, the last an ellipsis if there were more. */
  public static String start(String value, int characters) {
    return value.codePointCount(0, value.length()) <= characters
        ? value
        : value.substring(0, value.offsetByCodePoints(0, characters - 1)) + "…";
  }
}
