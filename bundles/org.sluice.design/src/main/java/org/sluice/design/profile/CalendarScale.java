package org.sluice.design.profile;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.plan.Kind;

/** Bins of a second, a minute, an hour, a day, a month, a year, a decade and so on. */
record CalendarScale(Kind kind) implements Bins.Scale {
  static final int SECOND = 0;
  static final int DAY = 3;
  private static final int HOUR = 2;
  private static final int MONTH = 4;
  private static final int YEAR = 5;
  private static final int MONTHS = 12;
  private static final long[] SECONDS = {1, 60, 3_600, Moments.SECONDS_PER_DAY};

  long binOf(long second, int level) {
    if (level < DAY) {
      return Math.floorDiv(second, SECONDS[level]);
    }
    long bin = Math.floorDiv(second, Moments.SECONDS_PER_DAY);
    for (int at = DAY; at < level; at++) {
      bin = coarser(bin, at);
    }
    return bin;
  }

  @Override
  public long coarser(long bin, int level) {
    if (level == DAY) {
      LocalDate day = LocalDate.ofEpochDay(bin);
      return (long) day.getYear() * MONTHS + day.getMonthValue() - 1;
    }
    if (level < DAY) {
      return Math.floorDiv(bin, SECONDS[level + 1] / SECONDS[level]);
    }
    return level == MONTH ? bin / MONTHS : bin / 10;
  }

  @Override
  public List<Integer> barWidths(int level) {
    return switch (level) {
      case HOUR, MONTH -> List.of(1, 2, 3, 6, 12, 24, 48);
      case DAY -> List.of(1, 2, 7, 14, 28);
      default -> List.of(1, 2, 5, 10, 20, 30);
    };
  }

  @Override
  public String start(long bin, int level) {
    if (level < DAY) {
      return spell(bin * SECONDS[level], 0);
    }
    return switch (level) {
      case DAY -> LocalDate.ofEpochDay(bin).toString();
      case MONTH -> String.format(Locale.ROOT, "%04d-%02d", bin / MONTHS, bin % MONTHS + 1);
      default -> Long.toString(bin * Math.powExact(10L, level - YEAR));
    };
  }

  /** In the ISO spelling of the kind. */
  String spell(long second, int nano) {
    LocalDateTime moment = LocalDateTime.ofEpochSecond(second, nano, ZoneOffset.UTC);
    String time = DateTimeFormatter.ISO_LOCAL_TIME.format(moment);
    if (kind == Kind.TIME) {
      return second == Moments.SECONDS_PER_DAY ? "24:00:00" : time;
    }
    return moment.toLocalDate() + (kind == Kind.DATE ? "" : " " + time);
  }
}
