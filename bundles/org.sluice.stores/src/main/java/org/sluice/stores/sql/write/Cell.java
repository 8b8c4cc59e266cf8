package org.sluice.stores.sql.write;

import java.util.UUID;
import java.util.regex.Pattern;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.RowRule;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.plan.Kind;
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

  private final ColumnValues values;
  private final Texts texts;
  private final ValueKind storage;
  private final boolean binary;
  private final TextFit text;
  private final NumberFit numbers;
  private final MomentFit moments;
  private final Node<Texts> node;

  /** The values for a COPY are escaped. */
  Cell(Binding binding, Dialect dialect, boolean copying, Scope scope) {
    Column column = binding.column();
    values = new ColumnValues(binding.field(), binding.nullText(), scope);
    texts = values.texts();
    storage = dialect.storage(column.type());
    binary = TypeNames.isBinary(column.type());
    text = new TextFit(texts, column, dialect, copying);
    numbers = new NumberFit(values, column, dialect);
    moments = new MomentFit(values, column, dialect.enforcesTypes());
    Kind storedAs =
        ValueKinds.isTemporal(storage)
            ? Kind.DATE
            : dialect.makesNumbers(column.type()) ? Kind.NUMBER : Kind.TEXT;
    scope
        .lineage()
        .ciphertexts()
        .checkStoredAs(storedAs, binding.field().field(), "column " + column.name());
    node = bind(binding, dialect);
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

  /** The kind in which the column keeps its values, which may vary. */
  ValueKind storage() {
    return storage;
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

  private Node<Texts> bind(Binding binding, Dialect dialect) {
    ValueKind kind = binding.column().type().kind();
    // So a server's own oddities, such as infinite dates, need not be understood to be copied.
    if (binding.keepsType()
        && (ValueKinds.isNumber(kind)
            || ValueKinds.isTemporal(kind)
            || kind == ValueKind.BOOLEAN)) {
      return values.unchanged();
    }
    return switch (kind) {
      case TEXT, PADDED_TEXT, JSON, OTHER -> values.rewrite(text::needsCare, text::put);
      case INTEGER, DECIMAL, FLOAT -> each(numbers::put);
      case DATE, TIME, TIMESTAMP, INSTANT -> each((row, out) -> moments.put(kind, row, out));
      case BOOLEAN -> each(this::truth);
      case BINARY -> each(this::bytes);
      case UUID -> each(dialect.enforcesTypes() ? this::uuid : text::put);
      case VARYING -> each(this::anything);
    };
  }

  private Node<Texts> each(RowRule<Texts> rule) {
    return values.map(new Texts(), rule);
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
      text.put(row, out);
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
    int length = values.bytes(row).length;
    text.checkLength(length, length, row);
    out.copy(row, texts);
  }

  private void uuid(int row, Texts out) {
    String uuid = texts.string(row).strip();
    if (uuid.isEmpty()) {
      out.setNull(row);
    } else if (UUID.matcher(uuid).matches()) {
      out.put(row, uuid);
    } else {
      throw BadValue.unreadable(texts, row, "is not a UUID");
    }
  }
}
