package org.sluice.design.dataclass;

import org.sluice.engine.batch.Bytes;

/**
 * Two hashes of a value, from one pass over it: of its bytes, and of its shape, in which all digits
 * are alike, as are all capitals, all small letters and all other letters of one length. A column
 * has few shapes, so what follows from a shape is worth remembering.
 */
public final class Fingerprint {
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;
  private static final long ONES = Bytes.repeated((byte) 1);
  private static final long HIGH_BITS = ONES << 7;
  private static final long LOWER_CASE = Bytes.repeated((byte) 0x20);

  private long value;
  private long shape;

  /** Takes a range of a buffer that ends with {@link Bytes#SLACK}. */
  public void take(byte[] data, int from, int to) {
    long bytes = (to - from + 1) * MULTIPLIER;
    long kinds = bytes;
    for (int at = from; at < to; at += Long.BYTES) {
      long word = Bytes.word(data, at) << (Byte.SIZE * Math.max(0, at + Long.BYTES - to));
      bytes = mix(bytes, word);
      kinds = mix(kinds, shapeOf(word));
    }
    value = bytes * MULTIPLIER;
    shape = kinds * MULTIPLIER;
  }

  /** Its high bits are the best. */
  public long value() {
    return value;
  }

  /** Its high bits are the best. */
  public long shape() {
    return shape;
  }

  private static long mix(long hash, long word) {
    // Both halves of the product, so that a word's last bytes reach every bit too.
    long sum = hash ^ word;
    return (sum * MULTIPLIER) ^ Math.unsignedMultiplyHigh(sum, MULTIPLIER);
  }

  /** Clears the bits in which bytes of one kind differ. */
  private static long shapeOf(long word) {
    long wide = (word & HIGH_BITS) >>> 7;
    long ascii = word & ~HIGH_BITS;
    long digits = within(ascii, '0', '9');
    long letters = within(ascii | LOWER_CASE, 'a', 'z') & ~wide;
    return (word & ~((digits * 0x0F) | (letters * 0x1F) | (wide * 0x3F))) | letters;
  }

  /** A 1 in each byte that lies in the range. */
  private static long within(long ascii, int first, int last) {
    return ((ascii + (0x80 - first) * ONES) & ~(ascii + (0x7F - last) * ONES) & HIGH_BITS) >>> 7;
  }
}
