package org.sluice.stores.sql.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.sql.dialect.Dialect;
import org.sluice.stores.value.FieldSpelling;

/** Spells what a driver gives for one column as its field does. One thread uses an instance. */
final class CellDecoder {
  private static final int GROUP = 3;

  private final ValueKind kind;
  private final boolean takesTextAsItIs;
  private final boolean numeric;
  private final FieldSpelling spelling;
  private final byte @Nullable [] nullText;
  private final Texts values;
  private final @Nullable Texts tags;

  CellDecoder(
      ValueKind kind, ValueType field, String nullText, Texts values, @Nullable Texts tags) {
    this.kind = kind;
    this.takesTextAsItIs =
        switch (kind) {
          case TEXT, PADDED_TEXT, INTEGER, DECIMAL, FLOAT, DATE, UUID, JSON, OTHER -> true;
          case BINARY, VARYING, BOOLEAN, TIME, TIMESTAMP, INSTANT -> false;
        };
    this.numeric = field.kind() == Kind.NUMBER;
    this.spelling = new FieldSpelling(field);
    this.nullText = nullText.isEmpty() ? null : nullText.getBytes(UTF_8);
    this.values = values;
    this.tags = tags;
  }

  /** Puts a value that {@link Dialect#fetch} gave. */
  void put(Object value, int row) {
    finish(value instanceof byte[] bytes ? putBytes(bytes, row) : putObject(value, row), row);
  }

  /** Puts the server's text of a value, from a buffer with slack. */
  void putText(byte[] data, int from, int to, int row) {
    if (takesTextAsItIs) {
      values.put(row, data, from, to);
      spelling.respell(kind, values, row);
      finish(kind, row);
    } else {
      put(Arrays.copyOfRange(data, from, to), row);
    }
  }

  ValueKind kind() {
    return kind;
  }

  private void finish(ValueKind found, int row) {
    if (nullText != null && values.holds(row, nullText)) {
      values.setNull(row);
    } else if (tags != null) {
      tags.put(row, new byte[] {found.tag()});
    }
  }

  private ValueKind putBytes(byte[] bytes, int row) {
    if (kind == ValueKind.BINARY || kind == ValueKind.VARYING) {
      values.put(row, HexFormat.of().formatHex(bytes));
      return ValueKind.BINARY;
    }
    if (kind == ValueKind.BOOLEAN) {
      putTruth(bytes.length > 0 && bytes[0] == 't', row);
    } else {
      values.put(row, takesTextAsItIs ? bytes : tidied(bytes));
      spelling.respell(kind, values, row);
    }
    return kind;
  }

  private ValueKind putObject(Object value, int row) {
    switch (value) {
      case String text -> {
        spelling.put(kind, text, values, row);
        return ValueKind.TEXT;
      }
      case Number number -> {
        return putNumber(number, row);
      }
      case Boolean truth -> putTruth(truth, row);
      case LocalDate date -> putMoment(date.atStartOfDay().toInstant(ZoneOffset.UTC), row);
      case LocalTime time -> putMoment(Instant.EPOCH.plusNanos(time.toNanoOfDay()), row);
      case LocalDateTime time -> putMoment(time.toInstant(ZoneOffset.UTC), row);
      case OffsetDateTime time -> putMoment(time.toInstant(), row);

      default -> values.put(row, value.toString());
    }
    return kind;
  }

  private ValueKind putNumber(Number number, int row) {
    if (number instanceof BigDecimal decimal) {
      spelling.number(decimal, values, row);
      return ValueKind.DECIMAL;
    }
    if (number instanceof Double || number instanceof Float) {
      // Widening a float would show digits that it does not have.
      spelling.number(
          number instanceof Float ? Double.parseDouble(number.toString()) : number.doubleValue(),
          values,
          row);
      return ValueKind.FLOAT;
    }
    long whole = number.longValue();
    if (kind == ValueKind.BOOLEAN && (whole == 0 || whole == 1)) {
      putTruth(whole == 1, row);
    } else {
      spelling.number(whole, 0, values, row);
    }
    return ValueKind.INTEGER;
  }

  private void putTruth(boolean truth, int row) {
    values.put(row, numeric ? (truth ? "1" : "0") : Boolean.toString(truth));
  }

  private void putMoment(Instant time, int row) {
    spelling.moment(kind, time.getEpochSecond(), time.getNano(), values, row);
  }

  /**
   * A server's time without UTC's offset, and with a fraction of milliseconds, microseconds or
   * none.
   */
  private static byte[] tidied(byte[] time) {
    int end =
        time.length > GROUP && time[time.length - GROUP] == '+' ? time.length - GROUP : time.length;
    int point = end - 1;
    while (point >= 0 && Bytes.isDigit(time[point])) {
      point--;
    }
    if (point < 0 || time[point] != '.') {
      return end == time.length ? time : Arrays.copyOf(time, end);
    }
    while (time[end - 1] == '0') {
      end--;
    }
    int decimals = Math.ceilDiv(end - point - 1, GROUP) * GROUP;
    byte[] tidy = Arrays.copyOf(time, decimals == 0 ? point : point + 1 + decimals);
    Arrays.fill(tidy, Math.min(end, tidy.length), tidy.length, (byte) '0');
    return tidy;
  }
}
