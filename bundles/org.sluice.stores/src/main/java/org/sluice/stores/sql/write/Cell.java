package org.sluice.stores.sql.write;

import java.util.UUID;
import java.util.regex.Pattern;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.RowRule;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.sql.dialect.Dialect;
import org.sluice.stores.sql.dialect.TypeNames;
import org.sluice.stores.sql.jdbc.Column;
import org.sluice.stores.value.ColumnValues;
import org.sluice.stores.value.ValueKinds;

/**
 * One thread's values for one column, spelt as their {@link ValueKind} says. One that the column
 * would cut or round is a bad value.
 */
final class Cell {
  private static final Pattern UUID =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private static final Pattern NUMBER =
      Pattern.compile("\\s*[-+]?(\\d++(\\.\\d*+)?|\\.\\d++)([eE][-+]?\\d++)?\\s*");

  /** One that reads back as it was written. */
  private static final Pattern PLAIN_NUMBER =
      Pattern.compile("0|-?[1-9]\\d{0,17}|-?(0|[1-9]\\d{0,7})\\.\\d{0,6}[1-9]");

  private final ColumnValues values;
  private final Texts texts;
  private final Dialect dialect;
  private final Column column;
  private final ColumnType type;
  private final ValueKind storage;
  private final long mostBytes;
  private final int mostCharacters;
  private final boolean binary;
  private final boolean makesNumbers;
  private final NumberFit numbers;
  private final MomentFit moments;
  private final Node<Texts> node;

  Cell(Binding binding, Dialect dialect, Scope scope) {
    values = new ColumnValues(binding.field(), scope);
    texts = values.texts();
    this.dialect = dialect;
    column = binding.column();
    type = column.type();
    storage = dialect.storage(type);
    mostBytes = dialect.mostBytes(type);
    mostCharacters = type.size() > 0 && dialect.enforcesTypes() ? type.size() : Integer.MAX_VALUE;
    binary = TypeNames.isBinary(type);
    makesNumbers = dialect.makesNumbers(type);
    numbers = new NumberFit(values, column, dialect);
    moments = new MomentFit(values, column, dialect.enforcesTypes());
    scope
        .lineage()
        .ciphertexts()
        .checkStoredAs(storedAs(), binding.field().field(), "column " + column.name());
    node = values.map(new Texts(), rule(binding));
  }

  /**
   * The refusal of a value by its column; the problem goes on from the value, as in "is too long".
   */
  static BadValue unfit(Texts texts, int row, String problem, Column column) {
    return BadValue.unfit(
        texts,
        row,
        problem + " for column " + column.name() + ", which is " + column.type().declaration());
  }

  Node<Texts> node() {
    return node;
  }

  /** How a value is to be bound. */
  ValueKind kind(int row) {
    if (storage != ValueKind.VARYING) {
      return storage;
    }
    Texts tags = values.tags();
    ValueKind kind = values.kind(row);
    return binary && kind == ValueKind.TEXT && (tags == null || tags.isNull(row))
        ? ValueKind.BINARY
        : kind;
  }

  /** What the column makes of a text. */
  private Kind storedAs() {
    if (ValueKinds.isTemporal(storage)) {
      return Kind.DATE;
    }
    return makesNumbers ? Kind.NUMBER : Kind.TEXT;
  }

  private RowRule<Texts> rule(Binding binding) {
    ValueKind kind = type.kind();
    if (kind == ValueKind.VARYING) {
      return this::anything;
    }
    // So a server's own oddities, such as infinite dates, need not be understood to be copied.
    if (binding.keepsType()
        && (ValueKinds.isNumber(kind)
            || ValueKinds.isTemporal(kind)
            || kind == ValueKind.BOOLEAN)) {
      return this::share;
    }
    return switch (kind) {
      case TEXT, PADDED_TEXT, JSON, OTHER, VARYING -> this::text;
      case INTEGER, DECIMAL, FLOAT -> numbers::put;
      case DATE, TIME, TIMESTAMP, INSTANT -> (row, out) -> moments.put(kind, row, out);
      case BOOLEAN -> this::truth;
      case BINARY -> this::bytes;
      case UUID -> dialect.enforcesTypes() ? this::uuid : this::text;
    };
  }

  private void anything(int row, Texts out) {
    ValueKind kind = kind(row);
    if (ValueKinds.isNumber(kind)) {
      numbers.put(row, out);
    } else if (ValueKinds.isTemporal(kind)) {
      moments.put(kind, row, out);
    } else if (kind == ValueKind.BINARY) {
      bytes(row, out);
    } else {
      checkStaysText(row);
      out.put(row, Utf8.decode(texts, row));
    }
  }

  private void share(int row, Texts out) {
    out.view(texts.data());
    out.set(row, texts.start(row), texts.end(row));
  }

  private void text(int row, Texts out) {
    byte[] data = texts.data();
    int start = texts.start(row);
    int end = texts.end(row);
    int characters = Utf8.length(data, start, end);
    for (;
        characters > mostCharacters && type.kind() == ValueKind.PADDED_TEXT && data[end - 1] == ' ';
        end--) {
      characters--;
    }
    if (characters > mostCharacters || end - start > mostBytes) {
      throw unfit(texts, row, "is too long", column);
    }
    if (!dialect.holdsNulCharacter() && Bytes.find(data, start, end, (byte) 0) < end) {
      throw BadValue.unfit(texts, row, "holds a NUL character, which this database cannot store");
    }
    checkStaysText(row);
    out.view(data);
    out.set(row, start, end);
  }

  /** SQLite turns a text into a number if it can, in a column of a type that it does not know. */
  private void checkStaysText(int row) {
    if (makesNumbers) {
      String text = texts.string(row);
      if (NUMBER.matcher(text).matches() && !PLAIN_NUMBER.matcher(text).matches()) {
        throw BadValue.unfit(
            texts,
            row,
            "would be stored as a number in column " + column.name() + "; declare that as TEXT");
      }
    }
  }

  private void truth(int row, Texts out) {
    if (texts.isBlank(row)) {
      out.setNull(row);
    } else {
      out.put(row, Boolean.toString(values.bool(row)));
    }
  }

  private void bytes(int row, Texts out) {
    if (values.bytes(row).length > Math.min(mostBytes, mostCharacters)) {
      throw unfit(texts, row, "is too long", column);
    }
    out.copy(row, texts);
  }

  private void uuid(int row, Texts out) {
    String text = texts.string(row).strip();
    if (text.isEmpty()) {
      out.setNull(row);
    } else if (UUID.matcher(text).matches()) {
      out.put(row, text);
    } else {
      throw BadValue.unreadable(texts, row, "is not a UUID");
    }
  }
}
