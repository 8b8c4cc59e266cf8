package org.sluice.design.profile;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sluice.design.dataclass.Fingerprint;
import org.sluice.engine.batch.Bytes;

/**
 * Counts the patterns and lengths of values. Both follow from a value's shape, so a value of a
 * shape that was seen lately is only counted.
 *
 * <p>In a pattern {@code 9} stands for a digit, {@code A} for a capital, and {@code a} for a run of
 * small letters or of characters beyond ASCII. Of too many patterns the rare ones are forgotten, so
 * that the counts may then be too low.
 */
final class Spellings {
  /** Of a longer value, only so many bytes shape its pattern. */
  private static final int LONGEST = 40;

  private static final byte SMALL = 'a';
  private static final byte[] CUT = Bytes.padded("…");
  private static final byte[] SYMBOLS = symbols();

  private final Tally patterns;
  private final LengthSpread lengths = new LengthSpread();
  private final byte[] pattern = Bytes.allocate(Tally.KEPT);
  private final @Nullable Recent[] recent;
  private final Fingerprint print = new Fingerprint();
  private final int shift;

  /** A shape, and how many of its values are still to be counted. */
  private static final class Recent {
    private long shape;
    private long pending;
    private int pattern;
    private int length;
  }

  /** Keeps up to so many patterns. */
  Spellings(int limit) {
    patterns = new Tally(limit);
    recent = new Recent[Integer.highestOneBit(limit)];
    shift = Long.numberOfLeadingZeros(recent.length - 1L);
  }

  void add(byte[] data, int from, int to, long shape, long times) {
    Recent known = recent[(int) (shape >>> shift)];
    if (known == null || known.shape != shape) {
      known = remember(data, from, to, shape);
    }
    known.pending += times;
  }

  void merge(Spellings other) {
    settle();
    other.settle();
    lengths.merge(other.lengths);
    for (int entry = 0; entry < other.patterns.size(); entry++) {
      if (patterns.add(other.patterns, entry) == Tally.FULL) {
        patterns.thin();
        patterns.add(other.patterns, entry);
      }
    }
  }

  List<Bar> commonestPatterns(int most) {
    settle();
    return patterns.commonest(most);
  }

  LengthSpread lengths() {
    settle();
    return lengths;
  }

  private Recent remember(byte[] data, int from, int to, long shape) {
    int entry = entryOf(data, from, to);
    int slot = (int) (shape >>> shift);
    Recent place = Objects.requireNonNullElseGet(recent[slot], Recent::new);
    recent[slot] = place;
    settle(place);
    place.shape = shape;
    place.pattern = entry;
    place.length = characters(data, from, to);
    return place;
  }

  private int entryOf(byte[] data, int from, int to) {
    int length = 0;
    int before = 0;
    for (int at = from, end = Math.min(to, from + LONGEST); at < end; at++) {
      int symbol = SYMBOLS[data[at] & 0xFF];
      pattern[length] = (byte) symbol;
      // Without a branch, as the lengths of words cannot be foreseen.
      length += -((symbol ^ SMALL) | (before ^ SMALL)) >>> 31;
      before = symbol;
    }
    if (to - from > LONGEST) {
      length = Bytes.copy(CUT, 0, CUT.length - Bytes.SLACK, pattern, length);
    }
    print.take(pattern, 0, length);
    long hash = print.value();
    int entry = patterns.add(pattern, 0, length, hash, 0);
    if (entry == Tally.FULL) {
      settle();
      patterns.thin();
      return patterns.add(pattern, 0, length, hash, 0);
    }
    return entry;
  }

  /** Counts all that is pending, and forgets the shapes. */
  private void settle() {
    for (Recent each : recent) {
      if (each != null) {
        settle(each);
      }
    }
  }

  private void settle(Recent each) {
    if (each.pending > 0) {
      patterns.countMore(each.pattern, each.pending);
      lengths.add(each.length, each.pending);
    }
    each.pending = 0;
    each.shape = 0;
  }

  /** Each byte that starts a character counts, so that text which is not UTF-8 has a length too. */
  private static int characters(byte[] data, int from, int to) {
    if (Bytes.isAscii(data, from, to)) {
      return to - from;
    }
    int characters = 0;
    for (int at = from; at < to; at++) {
      characters += (data[at] & 0xC0) == 0x80 ? 0 : 1;
    }
    return characters;
  }

  private static byte[] symbols() {
    var symbols = new byte[256];
    for (int value = 0; value < symbols.length; value++) {
      symbols[value] = (byte) value;
    }
    Arrays.fill(symbols, '0', '9' + 1, (byte) '9');
    Arrays.fill(symbols, 'A', 'Z' + 1, (byte) 'A');
    Arrays.fill(symbols, 'a', 'z' + 1, SMALL);
    Arrays.fill(symbols, Byte.MAX_VALUE + 1, symbols.length, SMALL);
    return symbols;
  }
}
