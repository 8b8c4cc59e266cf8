package org.sluice.engine.set;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Frame;
import org.sluice.engine.eval.Subject;
import org.sluice.engine.fake.Composition;
import org.sluice.engine.fake.FixedText;
import org.sluice.engine.fake.Piece;
import org.sluice.engine.fake.Series;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.SetSource;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.random.Dice;
import org.sluice.engine.random.Ranges;

/** Puts a value in the place of each range that a field draws, on one thread. */
final class RangeValues implements OpenSet.EntryValue {
  /** A record's first number may have chosen the entry, so a range passes over it. */
  static final int NUMBERS_FOR_ENTRY = 1;

  /** So many entries are remembered as they were read, and then forgotten together. */
  private static final int REMEMBERED = 1 << 14;

  private final OpenSet.EntryValue source;
  private final Texts text = new Texts();
  private final ValueType type;
  private final List<String> quoted;
  private final Dice dice;
  private final Frame frame;
  private final Subject subject;
  private final Map<Long, Piece> pieces = new HashMap<>();

  /** The source gives the entries as they are written. */
  RangeValues(Expr.Draw draw, OpenSet.EntryValue source, Binder binder) {
    this.source = source;
    type = draw.type();
    quoted = draw.set() instanceof SetSource.Inline inline ? inline.quoted() : List.of();
    dice = binder.scope().dice(draw);
    frame = binder.frame();
    subject = binder.subject();
  }

  @Override
  public void put(long index, Texts out, int row) {
    Piece piece = pieces.get(index);
    if (piece == null) {
      text.reset(1);
      source.put(index, text, 0);
      if (text.isNull(0)) {
        out.setNull(row);
        return;
      }
      try {
        piece = read();
      } catch (BadValue empty) {
        frame.faults().add(row, subject.fault(empty));
        out.setNull(row);
        return;
      }
      if (pieces.size() == REMEMBERED) {
        pieces.clear();
      }
      pieces.put(index, piece);
    }

    piece.put(dice.roll(row, NUMBERS_FOR_ENTRY), out, row);
  }

  /** The values of a set whose only entry has index 0. */
  OpenSet.Values ofOnlyEntry() {
    text.reset(1);
    source.put(0, text, 0);
    try {
      return read() instanceof Series range ? new LoneRange(range, dice) : this;
    } catch (BadValue _) {
      // Each record that draws it is then a bad one.
      return this;
    }
  }

  private Piece read() {
    byte[] data = text.data();
    var parts = new ArrayList<Piece>();
    int done = text.start(0);
    for (int at = done; at < text.end(0); ) {
      int end = LineFeed.columnEnd(text, 0, at);
      Piece range =
          Ranges.hasBrackets(data, at, end) ? range(new String(data, at, end - at, UTF_8)) : null;
      if (range != null) {
        addText(data, done, at, parts);
        parts.add(range);
        done = end;
      }
      at = end + 1;
    }
    addText(data, done, text.end(0), parts);
    return parts.size() == 1 ? parts.getFirst() : new Composition(parts);
  }

  private @Nullable Piece range(String text) {
    return quoted.contains(text) ? null : Ranges.parse(text, type);
  }

  private static void addText(byte[] data, int from, int to, List<Piece> parts) {
    if (from < to) {
      parts.add(new FixedText(Arrays.copyOfRange(data, from, to)));
    }
  }
}
