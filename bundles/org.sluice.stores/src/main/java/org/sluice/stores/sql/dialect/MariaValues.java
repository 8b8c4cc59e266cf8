package org.sluice.stores.sql.dialect;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Calendar;
import java.util.Locale;
import java.util.TimeZone;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.ValueKind;

/** Takes one connection's values from MariaDB's driver, and gives it ours. */
final class MariaValues {
  private static final Pattern REFUSED_DATE = Pattern.compile("'(\\d+)-(\\d+)-(\\d+)'");
  private static final DateTimeFormatter MINUTES_ONWARDS =
      DateTimeFormatter.ofPattern(":mm:ss.SSSSSS", Locale.ROOT);

  private final Calendar utc =
      new Calendar.Builder()
          .setCalendarType("iso8601")
          .setTimeZone(TimeZone.getTimeZone("UTC"))
          .build();

  /** As {@link Dialect#fetch}. */
  @Nullable Object fetch(ResultSet row, int column, ColumnType type) throws SQLException {
    return switch (type.kind()) {
      case TEXT, PADDED_TEXT, JSON, BINARY -> row.getBytes(column);
      case FLOAT -> row.getObject(column);
      case BOOLEAN -> row.getObject(column, Long.class);
      case TIME -> time(row.getObject(column, Duration.class));
      case TIMESTAMP, INSTANT -> timestamp(row, column);
      case DATE -> date(row, column);
      case INTEGER, DECIMAL, UUID, VARYING -> row.getString(column);
      case OTHER -> other(row.getString(column), type);
    };
  }

  /** The driver refuses a date whose day or month is 0, and shows it only in its complaint. */
  private static @Nullable String date(ResultSet row, int column) throws SQLException {
    try {
      return row.getString(column);
    } catch (SQLDataException e) {
      Matcher date = REFUSED_DATE.matcher(String.valueOf(e.getMessage()));
      if (!date.find()) {
        throw e;
      }
      return String.format(
          Locale.ROOT,
          "%04d-%02d-%02d",
          Integer.valueOf(date.group(1)),
          Integer.valueOf(date.group(2)),
          Integer.valueOf(date.group(3)));
    }
  }

  /** The driver drops the zeros of the year 0000, and the server reads a lone 0 as 2000. */
  private static @Nullable String other(@Nullable String text, ColumnType type) {
    return "0".equals(text) && type.declaration().matches("(?i)year.*") ? "0000" : text;
  }

  /**
   * A TIME may be negative, or longer than a day. The driver's own text drops zeros of a fraction.
   */
  private static byte @Nullable [] time(@Nullable Duration time) {
    if (time == null) {
      return null;
    }
    Duration length = time.abs();
    String hours =
        (time.isNegative() ? "-" : "") + (length.toHours() < 10 ? "0" : "") + length.toHours();
    return (hours + MINUTES_ONWARDS.format(LocalTime.MIDNIGHT.plus(length))).getBytes(UTF_8);
  }

  /** Without a calendar, the driver moves a time that summer time skips in this machine's zone. */
  private @Nullable Object timestamp(ResultSet row, int column) throws SQLException {
    utc.setLenient(false);
    Timestamp time = row.getTimestamp(column, utc);
    // For a day or a month of 0 it makes the calendar lenient and guesses; its text is right.
    return time == null || utc.isLenient()
        ? row.getString(column)
        : time.toInstant().atOffset(ZoneOffset.UTC);
  }

  /** As {@link Dialect#parameter}. */
  static Object parameter(ValueKind kind, String value) {
    return switch (kind) {
      case INTEGER, DECIMAL, BINARY -> JdbcTypes.parse(kind, value);
      case BOOLEAN -> Sqlite.truth(value);
      case TEXT, PADDED_TEXT, FLOAT, DATE, TIME, TIMESTAMP, INSTANT, UUID, JSON, OTHER, VARYING ->
          value;
    };
  }
}
