package org.sluice.engine.set;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.store.ValueKind;

/**
 * The bytes under which a table's rows are kept: the {@link ColumnKey} of each key column, with a
 * byte between them that UTF-8 lacks. In a column whose values vary in type, another such byte
 * tells numbers and dates from the texts that look like them.
 */
final class TableKeys {
  private static final byte BETWEEN = (byte) 0xFF;
  private static final byte TYPED = (byte) 0xFE;
  private static final ValueKind[] KINDS = ValueKind.values();

  private TableKeys() {}

  /** One column's part of a key. */
  @FunctionalInterface
  interface Part {
    void put(int row, Texts out);
  }

  /** The part of the values that a store has read; the tags matter only if their kinds vary. */
  static Part stored(ValueKind column, Texts values, Texts tags) {
    if (column != ValueKind.VARYING) {
      return plain(column, ValueType.TEXT, values);
    }
    Part number = typed(ValueKind.DECIMAL, ValueType.TEXT, values);
    Part moment = typed(ValueKind.TIMESTAMP, ValueType.TEXT, values);
    return (row, out) -> {
      ValueKind kind = tags.isNull(row) ? ValueKind.TEXT : KINDS[tags.data()[tags.start(row)]];
      ValueType type = ColumnKey.comparedAs(kind);
      if (type == null || type.kind() == Kind.TIME) {
        out.copy(row, values);
      } else {
        (type.kind() == Kind.NUMBER ? number : moment).put(row, out);
      }
    };
  }

  /** The parts that a record's key may stand for, the likeliest first. */
  static List<Part> sought(ValueKind column, ValueType type, Texts values) {
    if (column != ValueKind.VARYING) {
      return List.of(plain(column, type, values));
    }
    Part text = (row, out) -> out.copy(row, values);
    Part number = typed(ValueKind.DECIMAL, type, values);
    Part moment = typed(ValueKind.TIMESTAMP, type, values);
    if (type.kind() != Kind.TEXT) {
      return List.of(type.kind() == Kind.NUMBER ? number : moment, text);
    }
    return List.of(
        text,
        (row, out) -> {
          number.put(row, out);
          if (out.isNull(row)) {
            moment.put(row, out);
          }
        });
  }

  /** The rank of a searched column's values, or of the keys for it, which are read as a type. */
  static Part ranked(ValueKind column, ValueType type, Texts values) {
    Part spelling =
        ColumnKey.comparedAs(column) == null
            ? plain(column, ValueType.TEXT, values)
            : (row, out) -> out.copy(row, values);
    var ranks = new Ranks(type);
    var spelt = new Texts();
    return (row, out) -> {
      spelt.reset(row + 1);
      spelling.put(row, spelt);
      if (spelt.isNull(row)) {
        out.setNull(row);
      } else {
        ranks.put(spelt, row, out);
      }
    };
  }

  /** A whole key, which is NULL if any part is. */
  static Part joined(List<Part> parts) {
    if (parts.size() == 1) {
      return parts.getFirst();
    }
    var piece = new Texts();
    var whole = new ByteArrayOutputStream();
    return (row, out) -> {
      piece.reset(row + 1);
      whole.reset();
      for (int i = 0; i < parts.size(); i++) {
        parts.get(i).put(row, piece);
        if (piece.isNull(row)) {
          out.setNull(row);
          return;
        }
        if (i > 0) {
          whole.write(BETWEEN);
        }
        whole.write(piece.data(), piece.start(row), piece.length(row));
      }
      out.put(row, whole.toByteArray());
    };
  }

  /** The values in a key. */
  static List<String> split(byte[] key) {
    var values = new ArrayList<String>();
    int start = 0;
    for (int at = 0; at <= key.length; at++) {
      if (at == key.length || key[at] == BETWEEN) {
        int from = start < at && key[start] == TYPED ? start + 1 : start;
        values.add(new String(key, from, at - from, UTF_8));
        start = at + 1;
      }
    }
    return values;
  }

  private static Part plain(ValueKind column, ValueType type, Texts values) {
    var key = new ColumnKey(column, type);
    return (row, out) -> key.put(values, row, out);
  }

  private static Part typed(ValueKind kind, ValueType type, Texts values) {
    Part plain = plain(kind, type, values);
    return (row, out) -> {
      plain.put(row, out);
      if (!out.isNull(row)) {
        int at = out.reserve(1L + out.length(row));
        out.data()[at] = TYPED;
        out.finish(row, out.copyTo(row, out.data(), at + 1));
      }
    };
  }
}
