package org.sluice.flow.schedule;

import static java.util.Objects.requireNonNullElse;

import java.time.DayOfWeek;
import java.time.LocalTime;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** When a flow runs, by the machine's clock: what both cron and the Task Scheduler can keep. */
public sealed interface Timetable {
  String EXAMPLES =
      "'daily 02:30', 'weekdays 06:00', 'mon,thu 18:15', 'monthly 1 03:00', 'every 15 minutes' or 'every 2 hours'";

  /** Counted from midnight. */
  record Every(int minutes) implements Timetable {
    public Every {
      boolean even =
          minutes > 0 && (60 % minutes == 0 || (minutes % 60 == 0 && 24 * 60 % minutes == 0));
      if (!even) {
        throw new IllegalArgumentException("the minutes must divide an hour, or the hours a day");
      }
    }
  }

  /** On some days of each week, or all. */
  record Weekly(List<DayOfWeek> days, LocalTime time) implements Timetable {
    static final List<DayOfWeek> DAILY = List.of(DayOfWeek.values());
    static final List<DayOfWeek> WEEKDAYS = DAILY.subList(0, 5);

    public Weekly {
      days = days.stream().distinct().sorted().toList();
      if (days.isEmpty()) {
        throw new IllegalArgumentException("choose at least one day");
      }
    }
  }

  /** On a day that every month has. */
  record Monthly(int day, LocalTime time) implements Timetable {
    public static final int LAST_DAY = 28;

    public Monthly {
      if (day < 1 || day > LAST_DAY) {
        throw new IllegalArgumentException("the day must be from 1 to 28, which every month has");
      }
    }
  }

  /**
   * Reads one of the {@link #EXAMPLES}.
   *
   * @throws IllegalArgumentException with a clause that says what is wrong
   */
  static Timetable parse(String text) {
    String plain = text.strip().toLowerCase(Locale.ROOT).replaceAll("\\s+", " ").replace(", ", ",");
    Matcher every = Pattern.compile("every (?:(\\d{1,4}) )?(minute|hour)s?").matcher(plain);
    Matcher monthly = Pattern.compile("monthly (\\d{1,2}) (\\S+)").matcher(plain);
    Matcher weekly = Pattern.compile("([a-z,]+) (\\d\\S*)").matcher(plain);
    if (every.matches()) {
      int count = Integer.parseInt(requireNonNullElse(every.group(1), "1"));
      return new Every(every.group(2).equals("hour") ? count * 60 : count);
    }
    if (monthly.matches()) {
      return new Monthly(Integer.parseInt(monthly.group(1)), timeOf(monthly.group(2)));
    }
    if (weekly.matches()) {
      return new Weekly(daysOf(weekly.group(1)), timeOf(weekly.group(2)));
    }
    throw new IllegalArgumentException("write the times as " + EXAMPLES);
  }

  /** As {@link #parse} reads it. */
  default String text() {
    return switch (this) {
      case Every(int minutes) when minutes == 1 -> "every minute";
      case Every(int minutes) when minutes < 60 -> "every " + minutes + " minutes";
      case Every(int minutes) -> minutes == 60 ? "every hour" : "every " + minutes / 60 + " hours";
      case Weekly(var days, var time) when days.equals(Weekly.DAILY) -> "daily " + time;
      case Weekly(var days, var time) when days.equals(Weekly.WEEKDAYS) -> "weekdays " + time;
      case Weekly(var days, var time) ->
          days.stream().map(Timetable::word).collect(Collectors.joining(",")) + " " + time;
      case Monthly(int day, var time) -> "monthly " + day + " " + time;
    };
  }

  /** Reads hours and minutes, or throws as {@link #parse} does. */
  static LocalTime timeOf(String text) {
    if (!text.matches("([01]?\\d|2[0-3]):[0-5]\\d")) {
      throw new IllegalArgumentException("a time goes from 00:00 to 23:59");
    }
    return LocalTime.parse(text.length() == 4 ? "0" + text : text);
  }

  private static List<DayOfWeek> daysOf(String words) {
    return switch (words) {
      case "daily" -> Weekly.DAILY;
      case "weekdays" -> Weekly.WEEKDAYS;
      default -> Stream.of(words.split(",")).map(Timetable::dayOf).toList();
    };
  }

  private static DayOfWeek dayOf(String word) {
    return Weekly.DAILY.stream()
        .filter(day -> word.equals(word(day)) || word.equalsIgnoreCase(day.name()))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(word + " is not a day; write " + EXAMPLES));
  }

  private static String word(DayOfWeek day) {
    return day.name().substring(0, 3).toLowerCase(Locale.ROOT);
  }
}
