package org.sluice.engine.set;

import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.number.NumberPrinter;
import org.sluice.engine.number.NumberStyle;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.store.ValueKind;
import org.sluice.engine.time.DatePrinter;

/**
 * Spells a key so that the values that a column takes for equal have equal bytes. The spelling is
 * one that a store understands, too. For one thread.
 */
final class ColumnKey {
  private static final ValueType TIMESTAMP = ValueType.of(DataType.ISO_TIMESTAMP);

  private final ValueKind column;
  private final @Nullable ValueType compared;
  private final boolean strict;
  private final TypedText reader;
  private final NumberPrinter numberPrinter =
      new NumberPrinter(new NumberStyle(0, Numbers.MAX_DIGITS, true, false, ValueType.NUMBER));
  private final @Nullable DatePrinter datePrinter;

  /** The keys are spelt as the given type. */
  ColumnKey(ValueKind column, ValueType given) {
    this.column = column;
    this.compared = comparedAs(column);
    ValueType read = compared == null ? given : readAs(given, compared);
    this.strict = given.kind() != Kind.TEXT && read.equals(given);
    this.reader = new TypedText(read);
    this.datePrinter =
        compared == null || compared.kind() == Kind.NUMBER
            ? null
            : new DatePrinter(
                column == ValueKind.DATE ? ValueType.of(DataType.ISO_DATE) : compared);
  }

  /** The type whose values a column holds; null for one that compares as text. */
  static @Nullable ValueType comparedAs(ValueKind column) {
    return switch (column) {
      case INTEGER, DECIMAL, FLOAT -> ValueType.NUMBER;
      case DATE, TIMESTAMP, INSTANT -> TIMESTAMP;
      case TIME -> ValueType.of(DataType.ISO_TIME);
      case TEXT, PADDED_TEXT, BOOLEAN, BINARY, UUID, JSON, OTHER, VARYING -> null;
    };
  }

  /** A key is read as its own type if that suits the column's, and else as the column's. */
  static ValueType readAs(ValueType given, ValueType compared) {
    boolean suits =
        given.kind() == compared.kind()
            || (given.kind() == Kind.DATE && compared.kind() == Kind.TIMESTAMP);
    return suits ? given : compared.withDecimalComma(given.decimalComma());
  }

  /**
   * Appends a key, or NULL if the column can hold no such value.
   *
   * @throws BadValue if the key is not of its own type
   */
  void put(Texts text, int row, Texts out) {
    if (text.isNull(row)) {
      out.setNull(row);
    } else if (compared == null) {
      putText(text, row, out);
    } else if (datePrinter == null && isPlainNumber(text, row)) {
      out.copy(row, text);
    } else if (!(strict ? reader.read(text, row) : reader.tryRead(text, row))) {
      out.setNull(row);
    } else if (datePrinter == null) {
      numberPrinter.print(reader.numbers(), row, out);
    } else {
      putMoment(datePrinter, row, out);
    }
  }

  private void putText(Texts text, int row, Texts out) {
    switch (column) {
      case PADDED_TEXT -> {
        int end = text.end(row);
        while (end > text.start(row) && text.data()[end - 1] == ' ') {
          end--;
        }
        out.put(row, text.data(), text.start(row), end);
      }
      case UUID, BINARY -> out.put(row, text.string(row).toLowerCase(Locale.ROOT));
      case BOOLEAN -> putTruth(text.string(row).strip().toLowerCase(Locale.ROOT), row, out);
      default -> out.copy(row, text);
    }
  }

  private static void putTruth(String word, int row, Texts out) {
    switch (word) {
      case "true", "t", "1" -> out.put(row, "true");
      case "false", "f", "0" -> out.put(row, "false");
      default -> out.setNull(row);
    }
  }

  /** As elsewhere, a moment without a zone counts as one in UTC. */
  private void putMoment(DatePrinter printer, int row, Texts out) {
    Moments moments = reader.moments();
    moments.set(row, moments.instant(row), moments.nano(row), Moments.NO_ZONE);
    boolean midnight = moments.second(row) % Moments.SECONDS_PER_DAY == 0 && moments.nano(row) == 0;
    if (column == ValueKind.DATE && !midnight) {
      out.setNull(row);
    } else {
      printer.print(moments, row, out);
    }
  }

  private static boolean isPlainNumber(Texts text, int row) {
    byte[] data = text.data();
    int end = text.end(row);
    int at = text.start(row);
    if (at == end || data[at] == '0') {
      return false;
    }
    while (at < end && Bytes.isDigit(data[at])) {
      at++;
    }
    return at == end;
  }
}
