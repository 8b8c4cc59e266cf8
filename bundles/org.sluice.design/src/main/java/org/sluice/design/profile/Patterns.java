package org.sluice.design.profile;

import java.util.Arrays;
import java.util.List;
import org.sluice.engine.batch.Bytes;

/**
 * Counts how values are written: {@code 9} stands for a digit, {@code A} for a capital, and {@code
 * a} for a run of small letters or of characters beyond ASCII. Of too many patterns the rare ones
 * are forgotten, so that the counts may then be too low.
 */
final class Patterns {
  /** Of a longer value, only so many bytes shape its pattern. */
  private static final int LONGEST = 40;

  private static final byte SMALL = 'a';
  private static final byte[] CUT = Bytes.padded("…");
  private static final byte[] SYMBOLS = symbols();

  private final Tally tally;
  private final byte[] pattern = Bytes.allocate(Tally.KEPT);

  Patterns(int limit) {
    tally = new Tally(limit);
  }

  /**
   * Returns the pattern's entry, which stays valid until there are more patterns than the limit.
   */
  int add(byte[] data, int from, int to) {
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
    long hash = Bytes.hash(pattern, 0, length, 0);
    int entry = tally.add(pattern, 0, length, hash, 1);
    if (entry == Tally.FULL) {
      tally.thin();
      return tally.add(pattern, 0, length, hash, 1);
    }
    return entry;
  }

  void countAgain(int entry) {
    tally.countAgain(entry);
  }

  void merge(Patterns other) {
    for (int entry = 0; entry < other.tally.size(); entry++) {
      if (tally.add(other.tally, entry) == Tally.FULL) {
        tally.thin();
        tally.add(other.tally, entry);
      }
    }
  }

  List<Bar> commonest(int most) {
    return tally.commonest(most);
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
