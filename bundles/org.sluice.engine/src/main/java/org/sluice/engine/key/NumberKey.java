package org.sluice.engine.key;

import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.number.Digits;

/**
 * Encodes a number of any length: its sign and the place of its first digit, then its digits, two
 * to a byte. Equal values get equal bytes, and no key is the start of another.
 */
public final class NumberKey {
  private static final int ZERO = 0x80;
  private static final int TINY = 0x81;
  private static final int HUGE = 0xFE;

  /** The first byte of a positive number with no digit before the point and one just after. */
  private static final int MIDDLE = 0xC0;

  /** Places up to this far from the point fit in the first byte. */
  private static final int NEAR = 60;

  private final Digits digits = new Digits();

  public void encode(Numbers numbers, int row, Texts out) {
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
    for (int done = 0; done <= count; done += Long.BYTES) {
      int left = count - done;
      long present = left >= Long.BYTES ? -1 : ~(-1L >>> (Byte.SIZE * left));
      long halves = (digits.eight(done) + Bytes.repeated((byte) 1)) & present;
      Bytes.putOrdered(data, at + done / 2, packed(halves), Integer.BYTES);
    }
    at += count / 2 + 1;
    if (numbers.signum(row) < 0) {
      Bytes.invert(data, start, at);
    }
    out.finish(row, at);
  }

  /** The low halves of eight bytes, in four. */
  private static long packed(long halves) {
    long pairs = (halves | (halves >>> 4)) & 0x00FF00FF_00FF00FFL;
    long fours = (pairs | (pairs >>> 8)) & 0x0000FFFF_0000FFFFL;
    return fours | (fours >>> 16);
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
