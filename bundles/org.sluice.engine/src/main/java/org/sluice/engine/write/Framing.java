package org.sluice.engine.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Frames;
import org.sluice.engine.batch.LineBreaks;
import org.sluice.engine.batch.Repertoire;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Subject;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.SetSource;
import org.sluice.engine.plan.TextFormat;

/** Keeps a value from being mistaken for the text around it: frames it, or refuses it. */
final class Framing {
  private static final byte QUOTE = '"';

  private final Binder binder;
  private final Node<Texts> node;
  private final Texts values;
  private final Subject subject;
  private final String separator;
  private final byte[] separatorBytes;
  private final byte first;
  private final byte[] nullText;

  private Framing(Binder binder, Node<Texts> node, Item.Placed item, TextFormat format) {
    this.binder = binder;
    this.node = node;
    this.values = node.values();
    this.subject = binder.subject(item.field());
    boolean makesColumns =
        !format.csv()
            && item.placement().separator().equals("\t")
            && isSetEntry(item.field(), binder);
    this.separator = makesColumns ? "" : item.placement().separator();
    this.separatorBytes = separator.getBytes(UTF_8);
    this.first = separatorBytes.length == 0 ? (byte) '\n' : separatorBytes[0];
    this.nullText = format.nullText().getBytes(UTF_8);
  }

  static Node<Texts> bind(Binder binder, Node<Texts> node, Item.Placed item, TextFormat format) {
    var framing = new Framing(binder, node, item, format);
    String frame = item.placement().frame();
    if (item.placement().asCsv() || (frame == null && format.csv())) {
      return framing.quotedWhereNeeded();
    }
    if (frame != null && !frame.isEmpty()) {
      return framing.framed((byte) frame.charAt(0));
    }
    return format.recordLength() > 0 && framing.separator.isEmpty() ? node : framing.checked();
  }

  /** A heading as a CSV header spells it. */
  static String heading(String name, String separator) {
    boolean plain =
        !name.contains(separator)
            && name.chars().noneMatch(c -> c == QUOTE || c == '\n' || c == '\r');
    return plain ? name : '"' + name.replace("\"", "\"\"") + '"';
  }

  private Node<Texts> framed(byte frame) {
    return binder
        .frame()
        .map(new Texts(), subject, List.of(node), (row, out) -> frame(row, frame, out));
  }

  private Node<Texts> quotedWhereNeeded() {
    Texts result = binder.frame().own(new Texts());
    return new Node<>(
        result,
        rows -> {
          node.evaluate(rows);
          Texts ready = nullText.length == 0 ? readyMade(rows) : null;
          if (ready == null) {
            quote(rows, result);
          } else {
            result.share(rows, ready);
          }
        });
  }

  private boolean isKnownPlain() {
    return isKnownToFit() && lacks(QUOTE) && lacks((byte) '\r');
  }

  private boolean isKnownToFit() {
    return lacks(first) && lacks((byte) '\n');
  }

  private boolean lacks(byte value) {
    Repertoire known = values.repertoire();
    return known != null && known.lacks(value);
  }

  /** The values if none needs quotes, or their cells as they were read; else null. */
  private @Nullable Texts readyMade(Rows rows) {
    Texts asRead = values.quoted(separator);
    if (asRead != null) {
      return asRead;
    }
    boolean plain =
        isKnownPlain() || !(values.mayHoldLineBreakOr(rows, QUOTE, first) || values.anyEmpty(rows));
    return plain ? values : null;
  }

  private void quote(Rows rows, Texts out) {
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      if (i > 0 && values.repeats(row, rows.get(i - 1))) {
        out.repeat(row, rows.get(i - 1));
      } else if (needsQuotes(row)) {
        frame(row, QUOTE, out);
      } else {
        out.copy(row, values);
      }
    }
  }

  private Node<Texts> checked() {
    Node<Texts> check =
        binder
            .frame()
            .rewrite(Node.filled(values), subject, this::breaksRecord, (row, _) -> refuse(row));
    return new Node<>(
        values,
        rows -> {
          node.evaluate(rows);
          if (!isKnownToFit() && values.mayHoldLineBreakOr(rows, first, first)) {
            check.evaluate(rows);
          }
        });
  }

  private void frame(int row, byte frame, Texts out) {
    int at = out.reserve(2L * values.length(row) + 2);
    out.finish(
        row,
        Frames.copyFramed(
            values.data(), values.start(row), values.end(row), frame, out.data(), at));
  }

  private boolean needsQuotes(int row) {
    int end = values.end(row);
    if (values.length(row) == 0) {
      return !values.isNull(row);
    }
    boolean special = LineBreaks.occurOr(values.data(), values.start(row), end, QUOTE, first);
    return (special && (separatorBytes.length <= 1 || holdsQuoteOrReturn(row) || breaksRecord(row)))
        || (nullText.length > 0 && values.holds(row, nullText));
  }

  private boolean holdsQuoteOrReturn(int row) {
    int end = values.end(row);
    return Bytes.findEither(values.data(), values.start(row), end, QUOTE, (byte) '\r') < end;
  }

  private boolean breaksRecord(int row) {
    int end = values.end(row);

    if (Bytes.findEither(values.data(), values.start(row), end, first, (byte) '\n') == end) {
      return false;
    }
    return separatorBytes.length <= 1 || hasLineBreak(row) || holdsLongSeparator(row);
  }

  private boolean hasLineBreak(int row) {
    return Bytes.find(values.data(), values.start(row), values.end(row), (byte) '\n')
        < values.end(row);
  }

  /** A value's end and the separator after it may also form the separator too early. */
  private boolean holdsLongSeparator(int row) {
    String value = values.string(row);
    return (value + separator).indexOf(separator) < value.length();
  }

  private void refuse(int row) {
    String what = hasLineBreak(row) ? "a line break" : "the separator " + BadValue.quote(separator);
    String advice =
        separator.isEmpty()
            ? "remove it with find_and_replace"
            : "give the field a FRAME, or write /PROCESS=CSV";
    throw BadValue.unfit(values, row, "holds " + what + "; " + advice);
  }

  /** The tabs between the columns of a set's entry may part those of the output. */
  private static boolean isSetEntry(Field field, Binder binder) {
    return field.inputs().stream()
        .anyMatch(
            value ->
                value instanceof Expr.Ref ref
                    ? isSetEntry(binder.scope().lineage().field(ref.field()), binder)
                    : value instanceof Expr.Draw draw && !(draw.set() instanceof SetSource.Table));
  }
}
