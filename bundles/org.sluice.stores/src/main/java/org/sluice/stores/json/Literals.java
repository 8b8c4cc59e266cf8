package org.sluice.stores.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.number.NumberPrinter;
import org.sluice.engine.number.NumberStyle;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.store.TargetColumn;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.path.Unicode;
import org.sluice.stores.value.ColumnValues;
import org.sluice.stores.value.ValueKinds;

/** Spells a column's values as JSON. One thread uses an instance. */
final class Literals {
  private static final NumberStyle BARE =
      NumberStyle.of(ValueType.NUMBER, null, false, NumberStyle.Origin.COPY);

  private final ValueType type;
  private final ColumnValues values;
  private final NumberPrinter printer = new NumberPrinter(BARE);

  private Literals(TargetColumn column, Scope scope) {
    type = column.field().type();
    values = new ColumnValues(column, scope);
  }

  /** NULL stays so. */
  static Node<Texts> of(TargetColumn column, Scope scope) {
    var literals = new Literals(column, scope);
    return literals.values.map(new Texts(), literals::put);
  }

  static String quoted(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }

  private void put(int row, Texts out) {
    ValueKind kind = values.kind(row);
    if (kind == ValueKind.BOOLEAN) {
      out.put(row, Boolean.toString(values.bool(row)));
    } else if (ValueKinds.isNumber(kind) && !values.isNonFinite(row)) {
      number(row, out);
    } else {
      string(values.texts(), row, out);
    }
  }

  private void number(int row, Texts out) {
    Texts texts = values.texts();
    if (!type.decimalComma() && Syntax.isNumber(texts.data(), texts.start(row), texts.end(row))) {
      out.copy(row, texts);
    } else if (type.kind() == Kind.TEXT) {
      copiedNumber(texts, row, out);
    } else if (values.number(row).isNull(row)) {
      out.setNull(row);
    } else {
      printer.print(values.number(row), row, out);
    }
  }

  /** A field of text has a store's number with the decimal point of the section that read it. */
  private static void copiedNumber(Texts texts, int row, Texts out) {
    out.put(row, texts.string(row).replace(',', '.'));
    if (!Syntax.isNumber(out.data(), out.start(row), out.end(row))) {
      string(texts, row, out);
    }
  }

  private static void string(Texts texts, int row, Texts out) {
    byte[] data = texts.data();
    Unicode.require(texts, row);
    if (needsEscapes(data, texts.start(row), texts.end(row))) {
      out.put(row, quoted(texts.string(row)));
      return;
    }
    int at = out.reserve(texts.length(row) + 2L);
    out.data()[at] = '"';
    at = texts.copyTo(row, out.data(), at + 1);
    out.data()[at] = '"';
    out.finish(row, at + 1);
  }

  private static boolean needsEscapes(byte[] data, int from, int to) {
    for (int at = from; at < to; at++) {
      if ((data[at] & 0xFF) < ' ' || data[at] == '"' || data[at] == '\\') {
        return true;
      }
    }
    return false;
  }
}
