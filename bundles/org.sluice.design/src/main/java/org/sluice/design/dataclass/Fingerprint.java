package org.sluice.design.dataclass;

import java.util.stream.IntStream;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;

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

  private static final long SEED = 0xD6E8FEB86659FD93L;
  private static final int TURN = 23;
  private static final int STEP = 2 * Long.BYTES;

  /** At 8 + n, the first n bytes of a word; none below that, and all above. */
  private static final long[] MASKS =
      IntStream.rangeClosed(-Long.BYTES, STEP)
          .mapToLong(
              count -> count <= 0 ? 0 : -1L >>> (Byte.SIZE * Math.max(0, Long.BYTES - count)))
          .toArray();

  private long value;
  private long shape;

  /** Takes a range of a buffer that ends with {@link Bytes#SLACK}. */
  public void take(byte[] data, int from, int to) {
    long bytes = seed(to - from);
    long kinds = bytes;
    int at = from;
    // Most values fit one step, so that no branch depends on their lengths.
    do {
      int left = Math.min(to - at, STEP);
      long first = Bytes.word(data, at) & MASKS[Long.BYTES + left];
      long second = Bytes.word(data, at + Long.BYTES) & MASKS[left];
      bytes = mix(bytes, first, second);
      kinds = mix(kinds, shapeOf(first), shapeOf(second));
      at += STEP;
    } while (at < to);
    value = bytes * MULTIPLIER;
    shape = kinds;
  }

  /** The {@link #value} alone. */
  public static long valueOf(byte[] data, int from, int to) {
    long bytes = seed(to - from);
    int at = from;
    do {
      int left = Math.min(to - at, STEP);
      long first = Bytes.word(data, at) & MASKS[Long.BYTES + left];
      bytes = mix(bytes, first, Bytes.word(data, at + Long.BYTES) & MASKS[left]);
      at += STEP;
    } while (at < to);
    return bytes * MULTIPLIER;
  }

  /**
   * Gives the {@link #value} of each of the first rows that are short, ASCII and shaped like the
   * very first, and returns how many those are. In a column of codes that is all of them, and to
   * compare with a shape costs far less than to work one out.
   */
  public static int valuesOfAlike(Texts texts, int[] rows, int count, long[] values) {
    byte[] data = texts.data();
    int model = texts.start(rows[0]);
    int length = texts.length(rows[0]);
    if (length > STEP || !Bytes.isAscii(data, model, model + length)) {
      return 0;
    }
    long seed = seed(length);
    long firstMask = MASKS[Long.BYTES + length];
    long secondMask = MASKS[length];
    long firstLow = shapeOf(Bytes.word(data, model) & firstMask);
    long secondLow = shapeOf(Bytes.word(data, model + Long.BYTES) & secondMask);
    long firstHigh = highestLike(firstLow);
    long secondHigh = highestLike(secondLow);
    for (int i = 0; i < count; i++) {
      int at = texts.start(rows[i]);
      long first = Bytes.word(data, at) & firstMask;
      long second = Bytes.word(data, at + Long.BYTES) & secondMask;
      long outside = outside(first, firstLow, firstHigh) | outside(second, secondLow, secondHigh);
      if (((outside & HIGH_BITS) | (texts.length(rows[i]) ^ length)) != 0) {
        return i;
      }
      values[i] = mix(seed, first, second) * MULTIPLIER;
    }
    return count;
  }

  /** Its high bits are the best. */
  public long value() {
    return value;
  }

  /** Its high bits are the best. */
  public long shape() {
    return shape;
  }

  /**
   * Both halves of a product, so that every byte reaches every bit. The hash goes in twice, as a
   * length alone could cancel a byte.
   */
  private static long mix(long hash, long first, long second) {
    long one = first ^ hash;
    long other = second ^ Long.rotateLeft(hash, TURN) ^ MULTIPLIER;
    return (one * other) ^ Math.unsignedMultiplyHigh(one, other);
  }

  /** Turns each byte into the lowest of its kind. */
  private static long shapeOf(long word) {
    long wide = (word & HIGH_BITS) >>> 7;
    long ascii = word & ~HIGH_BITS;
    long digits = within(ascii, '0', '9');
    long letters = within(ascii | LOWER_CASE, 'a', 'z') & ~wide;
    return (word & ~((digits * 0x0F) | (letters * 0x1F) | (wide * 0x3F))) | letters;
  }

  private static long seed(int length) {
    return SEED + ((long) length << Integer.SIZE);
  }

  /** Turns each 0 into 9, and each A or a into Z or z. */
  private static long highestLike(long shape) {
    return shape + within(shape, '0', '0') * 9 + within(shape | LOWER_CASE, 'a', 'a') * ('z' - 'a');
  }

  /** Has the high bit of some byte set if any byte lies outside its bounds, which are ASCII. */
  private static long outside(long word, long low, long high) {
    return word | (word - low) | (high - word);
  }

  /** A 1 in each byte that lies in the range. */
  private static long within(long ascii, int first, int last) {
    return ((ascii + (0x80 - first) * ONES) & ~(ascii + (0x7F - last) * ONES) & HIGH_BITS) >>> 7;
  }
}
