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

  private static final long ONES = Bytes.repeated((byte) 1);
  private static final long ZEROS = Bytes.repeated((byte) '0');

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
    for (int done = 0; done <= count; done += Long.BYTES) {
      putEight(digits.eight(done), count - done, data, at + done / 2);
    }
    at += count / 2 + 1;
    if (numbers.signum(row) < 0) {
      Bytes.invert(data, start, at);
    }
    out.finish(row, at);
  }

  /**
   * Encodes a row's text without parsing it, if it is only the digits of a number above zero. Those
   * that fit a word may have a point among them.
   */
  static boolean encodePlain(Texts texts, int row, byte point, Texts out) {
    return texts.length(row) <= Long.BYTES
        ? encodeWord(texts, row, point, out)
        : encodeWhole(texts, row, out);
  }

  private static boolean encodeWord(Texts texts, int row, byte point, Texts out) {
    int length = texts.length(row);
    long word = Bytes.word(texts.data(), texts.start(row));
    int whole = Math.min(length, Bytes.first(Bytes.matches(word, Bytes.repeated(point))));
    long values = (Long.reverseBytes(word) ^ ZEROS) & (-1L << (Byte.SIZE * -length));
    long beforePoint = highest(whole);
    long eight = (values & beforePoint) | ((values << Byte.SIZE) & ~beforePoint);
    if (length == 0 || eight == 0 || !Bytes.areDigitValues(eight)) {
      return false;
    }
    int zeros = Long.numberOfLeadingZeros(eight) >>> 3;
    int finalZeros = Long.numberOfTrailingZeros(eight) >>> 3;
    long halves = ((eight + ONES) & (-1L << (Byte.SIZE * finalZeros))) << (Byte.SIZE * zeros);
    long digits = Long.reverseBytes(packed(halves) << Integer.SIZE);
    int count = Long.BYTES - zeros - finalZeros;
    out.putWord(row, (digits << Byte.SIZE) | (MIDDLE + whole - zeros), 1 + (count >>> 1) + 1);
    return true;
  }

  private static boolean encodeWhole(Texts texts, int row, Texts out) {
    byte[] text = texts.data();
    int first = texts.start(row);
    int end = texts.end(row);
    while (first < end && text[first] == '0') {
      first++;
    }
    int count = end - first;
    if (count == 0 || count > NEAR) {
      return false;
    }
    while (text[first + count - 1] == '0') {
      count--;
    }
    int at = out.reserve(1 + count / 2 + 1L);
    byte[] data = out.data();
    data[at++] = (byte) (MIDDLE + end - first);
    boolean plain = true;
    for (int done = 0; done <= count; done += Long.BYTES) {
      long eight =
          (Long.reverseBytes(Bytes.word(text, first + done)) ^ ZEROS) & highest(count - done);
      plain &= Bytes.areDigitValues(eight);
      putEight(eight, count - done, data, at + done / 2);
    }

    if (plain) {
      out.finish(row, at + count / 2 + 1);
    }
    return plain;
  }

  /** Each half byte is a digit plus one, which leaves 0 to mark the end. */
  private static void putEight(long eight, int left, byte[] data, int at) {
    long halves = (eight + ONES) & highest(left);
    Bytes.putOrdered(data, at, packed(halves), Integer.BYTES);
  }

  private static long highest(int bytes) {
    int half = Math.min(bytes, Long.BYTES) * (Byte.SIZE / 2);
    return ~(-1L >>> half >>> half);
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
