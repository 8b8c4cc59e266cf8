package org.sluice.engine.key;

import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.number.Digits;

/**
 * Encodes a number of any length: its sign and the place of its first digit, then its digits, two
 * to a byte. Equal values get equal bytes, and no key is the start of another.
 */
final class NumberKey {
  private static final int ZERO = 0x80;
  private static final int TINY = 0x81;
  private static final int HUGE = 0xFE;

  /** The first byte of a positive number with no digit before the point and one just after. */
  private static final int MIDDLE = 0xC0;

  /** Places up to this far from the point fit in the first byte. */
  private static final int NEAR = 60;

  private final Digits digits = new Digits();

  void encode(Numbers numbers, int row, Texts out) {
    if (numbers.isNull(row) || numbers.signum(row) == 0) {
      int at = out.reserve(1);
      out.data()[at] = (byte) (numbers.isNull(row) ? 0 : ZERO);
      out.finish(row, at + 1);
      return;
    }
    digits.load(numbers, row);
    int count = digits.significantCount();
    int start = out.reserve(1 + Integer.BYTES + count / 2 + 1L);
    byte[] data = out.data();
    int at = putPlace(digits.wholeCount(), data, start);
    // Each half byte is a digit plus one, which leaves 0 to mark the end.
    for (int i = 0; i <= count; i += 2) {
      int high = i < count ? digits.get(i) + 1 : 0;
      int low = i + 1 < count ? digits.get(i + 1) + 1 : 0;
      data[at++] = (byte) ((high << 4) | low);
    }
    if (numbers.signum(row) < 0) {
      Bytes.invert(data, start, at);
    }
    out.finish(row, at);
  }

  private static int putPlace(int place, byte[] data, int at) {
    if (Math.abs(place) <= NEAR) {
      data[at] = (byte) (MIDDLE + place);
      return at + 1;
    }
    data[at] = (byte) (place < 0 ? TINY : HUGE);
    Bytes.putOrdered(data, at + 1, place ^ Integer.MIN_VALUE, Integer.BYTES);
    return at + 1 + Integer.BYTES;
  }
}
