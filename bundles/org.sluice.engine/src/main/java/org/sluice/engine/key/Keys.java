package org.sluice.engine.key;

import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.LetterCase;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.charset.CodePage;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Concatenation;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.RowRule;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Key;
import org.sluice.engine.plan.Kind;

/** Binds sort keys to one column of bytes. NULL and empty text are equal, and come first. */
public final class Keys {
  private static final int SECOND_BYTES = 5;

  /** Makes the seconds of the years 1 to 9999 positive, in five bytes. */
  private static final long SECOND_BIAS = 1L << 39;

  private static final byte TERMINATOR = 0;
  private static final byte ESCAPE = 1;

  /** The bytes of one key, and whether a row lacks its value. */
  private record Encoded(Node<Texts> bytes, IntPredicate isEmpty) {}

  private Keys() {}

  /** Text sorts by the bytes of the code page, if there is one, else by those of UTF-8. */
  public static Node<Texts> bind(Binder binder, List<Key> keys, @Nullable CodePage page) {
    if (keys.size() == 1) {
      return bind(binder, keys.getFirst(), true, page).bytes();
    }
    var joined = new Concatenation();
    for (int i = 0; i < keys.size(); i++) {
      joined.add(bind(binder, keys.get(i), i == keys.size() - 1, page).bytes());
    }
    return joined.bind(binder.frame());
  }

  /** The keys, followed by a column that decides between equal ones. */
  public static Node<Texts> bindBefore(
      Binder binder, List<Key> keys, @Nullable CodePage page, Texts last) {
    var joined = new Concatenation();
    keys.forEach(key -> joined.add(bind(binder, key, false, page).bytes()));
    return joined.add(Node.filled(last)).bind(binder.frame());
  }

  /**
   * Ascending keys, followed by one byte: the mark, or the other one if any of the values is NULL,
   * empty or all blanks.
   */
  public static Node<Texts> bindMarked(
      Binder binder, List<Expr> values, @Nullable CodePage page, byte mark, byte markIfEmpty) {
    List<Encoded> keys =
        values.stream()
            .map(value -> bind(binder, new Key(value, false, false, null), false, page))
            .toList();
    IntPredicate empty =
        keys.stream().map(Encoded::isEmpty).reduce(IntPredicate::or).orElse(_ -> false);
    var joined = new Concatenation();
    keys.forEach(key -> joined.add(key.bytes()));
    Node<Texts> marked = joined.add(Character.toString(mark)).bind(binder.frame());
    return new Node<>(
        marked.values(),
        rows -> {
          Texts bytes = marked.evaluate(rows);
          for (int i = 0; i < rows.count(); i++) {
            if (empty.test(rows.get(i))) {
              bytes.data()[bytes.end(rows.get(i)) - 1] = markIfEmpty;
            }
          }
        });
  }

  private static Encoded bind(Binder binder, Key key, boolean last, @Nullable CodePage page) {
    Expr value = key.value();
    if (value.type().kind() == Kind.NUMBER) {
      Node<Numbers> numbers = binder.number(value);
      var encoder = new NumberKey();
      RowRule<Texts> rule = (row, out) -> encoder.encode(numbers.values(), row, out);
      Node<Texts> bytes = encoded(binder, key, numbers, rule);
      return value instanceof Expr.Ref
          ? plainFirst(key, binder.text(value), bytes)
          : new Encoded(bytes, numbers.values()::isNull);
    }
    if (value.type().kind().isTemporal()) {
      Node<Moments> moments = binder.moment(value, value.type());
      RowRule<Texts> rule = (row, out) -> moment(moments.values(), row, out);
      return new Encoded(encoded(binder, key, moments, rule), moments.values()::isNull);
    }
    Node<Texts> own = binder.text(value);
    Node<Texts> text =
        inBytesOf(key.locale() == null ? page : null, binder, collated(binder, key, own));
    RowRule<Texts> rule = (row, out) -> terminated(text.values(), row, out);
    // Nothing follows the last key, so its end needs no mark unless its order is reversed.
    return new Encoded(
        last && !key.descending() ? text : encoded(binder, key, text, rule), own.values()::isBlank);
  }

  /** Most numbers in keys are plain digits, and only the others need to be parsed. */
  private static Encoded plainFirst(Key key, Node<Texts> text, Node<Texts> parsed) {
    byte point = (byte) (key.value().type().decimalComma() ? ',' : '.');
    Texts keys = parsed.values();
    var others = new Rows();
    Node.Step step =
        rows -> {
          Texts values = text.evaluate(rows);
          others.clear(rows.count());
          int start = keys.reserve(0);
          for (int i = 0; i < rows.count(); i++) {
            if (!NumberKey.encodePlain(values, rows.get(i), point, keys)) {
              others.add(rows.get(i));
            }
          }
          if (key.descending()) {
            int end = keys.reserve(0);
            Bytes.invert(keys.data(), start, end);
          }
          parsed.evaluate(others);
        };
    return new Encoded(new Node<>(parsed.values(), step), text.values()::isBlank);
  }

  /** Text that sorts by the bytes of the code page, if there is one. */
  public static Node<Texts> inBytesOf(@Nullable CodePage page, Binder binder, Node<Texts> text) {
    return page == null
        ? text
        : binder
            .frame()
            .map(
                new Texts(),
                binder.subject(),
                List.of(text),
                (row, out) -> page.key(text.values(), row, out));
  }

  private static Node<Texts> encoded(
      Binder binder, Key key, Node<?> value, RowRule<Texts> encoder) {
    RowRule<Texts> reversed =
        (row, out) -> {
          encoder.compute(row, out);
          Bytes.invert(out.data(), out.start(row), out.end(row));
        };
    return binder
        .frame()
        .mapWithNulls(
            new Texts(), binder.subject(), List.of(value), key.descending() ? reversed : encoder);
  }

  private static Node<Texts> collated(Binder binder, Key key, Node<Texts> node) {
    Texts text = node.values();
    if (key.locale() == null && !key.ignoreCase()) {
      return node;
    }
    RowRule<Texts> rule = (row, out) -> LetterCase.FOLDED.convert(text, row, out);
    if (key.locale() != null) {
      var collation =
          new Collation(Locale.forLanguageTag(key.locale().replace('_', '-')), key.ignoreCase());
      rule = (row, out) -> collation.encode(text, row, out);
    }
    return binder.frame().map(new Texts(), binder.subject(key.value()), List.of(node), rule);
  }

  /** Ends text with a zero, after turning each 0 and 1 in it into two bytes that keep its order. */
  public static void terminated(Texts text, int row, Texts out) {
    int at = out.reserve(2L * text.length(row) + 1);
    int end = text.end(row);
    int done = text.start(row);
    while (done < end) {
      int special = Bytes.findEither(text.data(), done, end, TERMINATOR, ESCAPE);
      at = Bytes.copy(text.data(), done, special - done, out.data(), at);
      if (special < end) {
        out.data()[at++] = ESCAPE;
        out.data()[at++] = (byte) (text.data()[special] + 1);
      }
      done = special + 1;
    }
    out.data()[at] = TERMINATOR;
    out.finish(row, at + 1);
  }

  /** Encodes a moment by its instant. */
  public static void moment(Moments moments, int row, Texts out) {
    int at = out.reserve(SECOND_BYTES + Integer.BYTES);
    boolean absent = moments.isNull(row);
    long second = absent ? 0 : moments.instant(row) + SECOND_BIAS;
    Bytes.putOrdered(out.data(), at, second, SECOND_BYTES);
    Bytes.putOrdered(out.data(), at + SECOND_BYTES, absent ? 0 : moments.nano(row), Integer.BYTES);
    out.finish(row, at + SECOND_BYTES + Integer.BYTES);
  }
}
