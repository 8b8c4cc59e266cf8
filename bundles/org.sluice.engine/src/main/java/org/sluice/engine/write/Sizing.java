package org.sluice.engine.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Frame;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.RowRule;
import org.sluice.engine.eval.Subject;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Placement;

/** Cuts and pads values to their {@code SIZE}. */
public final class Sizing implements RowRule<Texts> {
  private final Texts values;
  private final Field field;
  private final int size;
  private final byte[] fill;
  private final boolean rightAligned;
  private final boolean padsNull;
  private final boolean ciphertext;
  private final Width width;
  private final Frame.Counter cut;

  /** Null unless a number that does not fit is shown as asterisks. */
  private final Frame.@Nullable Counter starred;

  private Sizing(Binder binder, Texts values, Item.Placed item, Width width, boolean padsNull) {
    Placement placement = item.placement();
    this.values = values;
    this.field = item.field();
    this.size = requireNonNull(placement.size());
    this.fill = placement.fill().getBytes(UTF_8);
    this.rightAligned =
        placement.alignment() == null
            ? field.type().kind() == Kind.NUMBER
            : placement.alignment() == Placement.Alignment.RIGHT;
    this.padsNull = padsNull;
    this.ciphertext = binder.scope().lineage().ciphertexts().mustStayWhole(field);
    this.width = width;
    this.cut = binder.frame().counter("field " + field.name() + ": cut to SIZE=" + size);
    this.starred =
        binder.scope().isSummary() && field.type().kind() == Kind.NUMBER
            ? binder
                .frame()
                .counter(
                    "field "
                        + field.name()
                        + ": too long for SIZE="
                        + size
                        + ", so shown as asterisks")
            : null;
  }

  /** A text field of {@code /INREC}, whose NULL stays NULL. */
  public static Node<Texts> ofRecord(Binder binder, Node<Texts> node, Item.Placed item) {
    boolean text = item.field().type().kind() == Kind.TEXT;
    return text ? bind(binder, node, item, Width.CHARACTERS, false) : node;
  }

  static Node<Texts> bind(
      Binder binder, Node<Texts> node, Item.Placed item, Width width, boolean padsNull) {
    if (item.placement().size() == null) {
      return node;
    }
    Subject subject = binder.subject(item.field());
    var rule = new Sizing(binder, node.values(), item, width, padsNull);
    return binder.frame().mapWithNulls(new Texts(), subject, List.of(node), rule);
  }

  @Override
  public void compute(int row, Texts out) {
    if (values.isNull(row)) {
      padNull(row, out);
      return;
    }
    int own = width.of(values, row);
    if (own <= size) {
      pad(row, values.end(row), size - own, out);
      return;
    }
    if (starred != null) {
      starred.increment();
      out.put(row, "*".repeat(size));
      return;
    }
    if (field.type().kind() != Kind.TEXT) {
      throw BadValue.unfit(values, row, "does not fit SIZE=" + size);
    }
    int end = width.cut(values, row, size);
    if (Bytes.skipBlanks(values.data(), end, values.end(row)) < values.end(row)) {
      if (ciphertext) {
        throw BadValue.because(
            "the protected value has "
                + own
                + " characters, and is worthless if cut to SIZE="
                + size);
      }
      cut.increment();
    }
    pad(row, end, size - width.of(values.data(), values.start(row), end), out);
  }

  private void padNull(int row, Texts out) {
    if (padsNull) {
      out.putBlanks(row, size);
    } else {
      out.setNull(row);
    }
  }

  private void pad(int row, int end, int missing, Texts out) {
    int start = values.start(row);
    int split = rightAligned ? afterSign(start, end) : end;
    int at = out.reserve(end - start + (long) missing * fill.length);
    byte[] data = out.data();
    at = Bytes.copy(values.data(), start, split - start, data, at);
    if (fill.length == 1) {
      Arrays.fill(data, at, at + missing, fill[0]);
    } else {
      for (int i = 0; i < missing; i++) {
        System.arraycopy(fill, 0, data, at + i * fill.length, fill.length);
      }
    }
    out.finish(
        row, Bytes.copy(values.data(), split, end - split, data, at + missing * fill.length));
  }

  /** A fill other than blanks goes between a number's signs and its digits. */
  private int afterSign(int start, int end) {
    int at = start;
    while (fill[0] != ' '
        && field.type().kind() == Kind.NUMBER
        && at < end
        && isSign(values.data()[at])) {
      at++;
    }
    return at;
  }

  private static boolean isSign(byte value) {
    return value == '-' || value == '+' || value == '$';
  }
}
