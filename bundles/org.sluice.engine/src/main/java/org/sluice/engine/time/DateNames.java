package org.sluice.engine.time;

import java.time.DayOfWeek;
import java.time.Month;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The English names of months and weekdays. */
final class DateNames {
  static final int SHORT_LENGTH = 3;
  static final List<String> MONTHS = names(Month.values());
  static final List<String> WEEKDAYS = names(DayOfWeek.values());

  private DateNames() {}

  private static List<String> names(Enum<?>[] constants) {
    var names = new ArrayList<String>();
    for (Enum<?> constant : constants) {
      names.add(constant.name().charAt(0) + constant.name().substring(1).toLowerCase(Locale.ROOT));
    }
    return List.copyOf(names);
  }
}
