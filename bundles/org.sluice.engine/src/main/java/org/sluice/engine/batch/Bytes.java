package org.sluice.engine.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.sluice.engine.failure.JobFailure;

/**
 * Searches and copies that take eight bytes at a time. They read and write up to {@link #SLACK}
 * bytes past the range that they are given, so every buffer must end with that much room.
 *
 * <p>Loops over one value test what is left, not an index. The JIT would unroll them otherwise, and
 * for a short value its preparations cost more than the work.
 */
public final class Bytes {
  public static final int SLACK = 64;

  /** The most to read or write in one call: the JDK keeps a native buffer of each call's size. */
  public static final int MOST_PER_CALL = 1 << 20;

  private static final int SHORT_COPY = 32;
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
  private static final long ONES = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;
  private static final long LOW_BITS = ~HIGH_BITS;
  private static final long GATHER_HIGH_BITS = 0x0002040810204081L;
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle HALF_WORDS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private Bytes() {}

  /** A buffer for so many bytes, with its slack. */
  public static byte[] allocate(int size) {
    return new byte[size + SLACK];
  }

  /** The buffer itself if it has room for so many bytes, else a larger copy. */
  public static byte[] grow(byte[] buffer, long size) {
    if (size + SLACK <= buffer.length) {
      return buffer;
    }
    if (size > Integer.MAX_VALUE / 2) {
      throw new JobFailure("the values computed for one batch of records exceed 1 GiB");
    }
    return Arrays.copyOf(buffer, (int) Math.max(size + SLACK, buffer.length * 3L / 2));
  }

  /** Eight bytes, the first one lowest. */
  public static long word(byte[] data, int at) {
    return (long) WORDS.get(data, at);
  }

  public static void putWord(byte[] data, int at, long word) {
    WORDS.set(data, at, word);
  }

  /** Puts a number's last bytes, the highest first, so that they compare as the number does. */
  public static void putOrdered(byte[] data, int at, long value, int bytes) {
    putWord(data, at, Long.reverseBytes(value << (Long.SIZE - Byte.SIZE * bytes)));
  }

  /** Reverses the order in which a range compares. What follows it is clobbered. */
  public static void invert(byte[] data, int from, int to) {
    for (int at = from; at < to; at += Long.BYTES) {
      putWord(data, at, ~word(data, at));
    }
  }

  /** A word of eight such bytes. */
  public static long repeated(byte value) {
    return (value & 0xFFL) * ONES;
  }

  /** The high bit of each byte in which the words agree. */
  public static long matches(long word, long pattern) {
    long difference = word ^ pattern;
    return ~(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
  }

  /**
   * A bit for each of the next 64 bytes that equals the byte of either pattern, the first lowest.
   */
  public static long marks(byte[] data, int from, long one, long other) {
    long marks = 0;
    for (int i = 0; i < Long.SIZE; i += Long.BYTES) {
      long word = word(data, from + i);
      marks |= gathered(matches(word, one) | matches(word, other)) << i;
    }
    return marks;
  }

  /** As {@link #matches} for either of two patterns, which are of ASCII. */
  public static long matchesAscii(long word, long one, long other) {
    long low = word & LOW_BITS;
    return ~((((low ^ one) + LOW_BITS) & ((low ^ other) + LOW_BITS)) | word) & HIGH_BITS;
  }

  /** A word's eight high bits in one byte, the first lowest. */
  public static long gathered(long matches) {
    return (matches * GATHER_HIGH_BITS) >>> (Long.SIZE - Byte.SIZE);
  }

  /** The index of the first byte that {@link #matches} marked. */
  public static int first(long matches) {
    return Long.numberOfTrailingZeros(matches) >>> 3;
  }

  /** The first place of the byte, or {@code to}. */
  public static int find(byte[] data, int from, int to, byte value) {
    long pattern = repeated(value);
    for (int at = from; at < to; at += Long.BYTES) {
      long found = matches(word(data, at), pattern);
      if (found != 0) {
        return Math.min(to, at + first(found));
      }
    }
    return to;
  }

  /** The first place of either byte, or {@code to}. */
  public static int findEither(byte[] data, int from, int to, byte one, byte other) {
    long ones = repeated(one);
    long others = repeated(other);
    for (int at = from; at < to; at += Long.BYTES) {
      long word = word(data, at);
      long found = matches(word, ones) | matches(word, others);
      if (found != 0) {
        return Math.min(to, at + first(found));
      }
    }
    return to;
  }

  /** The first place of a run of bytes, or -1. An empty run is found at once. */
  public static int findRun(byte[] data, int from, int to, byte[] run, int runStart, int length) {
    if (length == 0) {
      return from;
    }
    int limit = to - length + 1;
    for (int at = from; at < limit; at++) {
      at = find(data, at, limit, run[runStart]);
      if (at < limit && Arrays.equals(data, at, at + length, run, runStart, runStart + length)) {
        return at;
      }
    }
    return -1;
  }

  /** It takes four bytes at a time, as the JIT gives vector instructions only to such a sum. */
  public static int count(byte[] data, int from, int to, byte value) {
    long pattern = repeated(value);
    int halves = (to - from) / Integer.BYTES;
    int count = 0;
    for (int i = 0; i < halves; i++) {
      int difference = halfWord(data, from + i * Integer.BYTES) ^ (int) pattern;
      int low = (int) LOW_BITS;
      count += Integer.bitCount(~(((difference & low) + low) | difference | low));
    }
    int at = from + halves * Integer.BYTES;
    return count + Long.bitCount(matches(word(data, at), pattern) & firstBytes(to - at));
  }

  /** False only if a range, and up to three bytes after it, has neither. It reads all of them. */
  public static boolean mayHoldEither(byte[] data, int from, int to, byte one, byte other) {
    int ones = (int) repeated(one);
    int others = (int) repeated(other);
    int halves = Math.ceilDiv(to - from, Integer.BYTES);
    int found = 0;
    for (int i = 0; i < halves; i++) {
      int half = halfWord(data, from + i * Integer.BYTES);
      found |= zeroSigns(half ^ ones) | zeroSigns(half ^ others);
    }
    return (found & (int) HIGH_BITS) != 0;
  }

  /** Whether two ranges of that length, in buffers with slack, hold the same bytes. */
  public static boolean equal(byte[] one, int oneAt, byte[] other, int otherAt, int length) {
    long difference = 0;
    int done = 0;
    while (length - done >= Long.BYTES) {
      difference |= word(one, oneAt + done) ^ word(other, otherAt + done);
      done += Long.BYTES;
    }
    long last = word(one, oneAt + done) ^ word(other, otherAt + done);
    return (difference | (last & firstBytes(length - done))) == 0;
  }

  public static boolean isAscii(byte[] data, int from, int to) {
    long bits = 0;
    int at = from;
    while (to - at >= Long.BYTES) {
      bits |= word(data, at);
      at += Long.BYTES;
    }
    return ((bits | (word(data, at) & firstBytes(to - at))) & HIGH_BITS) == 0;
  }

  /** Copies between two buffers, and returns the end of the copy. What follows it is clobbered. */
  public static int copy(byte[] from, int start, int length, byte[] to, int at) {
    // Short copies all take one length, so that few branches depend on theirs.
    if (length <= 2 * Long.BYTES) {
      putWord(to, at, word(from, start));
      putWord(to, at + Long.BYTES, word(from, start + Long.BYTES));
    } else {
      System.arraycopy(from, start, to, at, Math.max(length, SHORT_COPY));
    }
    return at + length;
  }

  /** Sets a short range of a buffer with slack to one byte, for which a call would cost more. */
  public static void fill(byte[] data, int from, int to, byte value) {
    long pattern = repeated(value);
    int at = from;
    while (to - at >= Long.BYTES) {
      putWord(data, at, pattern);
      at += Long.BYTES;
    }
    long last = word(data, at);
    putWord(data, at, last ^ ((last ^ pattern) & firstBytes(to - at)));
  }

  /** The first place that holds neither a blank nor a tab, or {@code to}. */
  public static int skipBlanks(byte[] data, int from, int to) {
    int at = from;
    while (at < to && isBlank(data[at])) {
      at++;
    }
    return at;
  }

  /** The end of the range without its final blanks and tabs. */
  public static int dropBlanks(byte[] data, int from, int to) {
    int end = to;
    while (end > from && isBlank(data[end - 1])) {
      end--;
    }
    return end;
  }

  public static boolean isDigit(byte value) {
    return value >= '0' && value <= '9';
  }

  public static void write(OutputStream out, byte[] data, int from, int to) throws IOException {
    int at = from;
    do {
      out.write(data, at, Math.min(to - at, MOST_PER_CALL));
      at += MOST_PER_CALL;
    } while (at < to);
  }

  /** The text in UTF-8, in a buffer with slack; its length is the buffer's less {@link #SLACK}. */
  public static byte[] padded(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return Arrays.copyOf(bytes, bytes.length + SLACK);
  }

  private static int halfWord(byte[] data, int at) {
    return (int) HALF_WORDS.get(data, at);
  }

  /** The high bit of some byte is set if any byte is 0. */
  private static int zeroSigns(int half) {
    return (half - (int) ONES) & ~half;
  }

  private static boolean isBlank(byte value) {
    return value == ' ' || value == '\t';
  }

  /** A mask of a word's first 0 to 7 bytes. */
  public static long firstBytes(int count) {
    return (1L << (count * Byte.SIZE)) - 1;
  }

  /** A hash of a range of a buffer with slack, for tables in memory. Its high bits are the best. */
  public static long hash(byte[] data, int from, int to, long seed) {
    long hash = seed + to - from;
    int at = from;
    while (to - at > Long.BYTES) {
      hash = mix(hash, word(data, at));
      at += Long.BYTES;
    }
    long last = at == to ? 0 : word(data, at) << (Byte.SIZE * (at - to));
    return mix(hash, last) * GOLDEN_RATIO;
  }

  /** The same for one word. */
  public static long hash(long word) {
    return mix(0, word) * GOLDEN_RATIO;
  }

  private static long mix(long hash, long word) {
    long product = ((hash * GOLDEN_RATIO) ^ word) * GOLDEN_RATIO;
    return product ^ (product >>> Integer.SIZE);
  }

  /** Whether a range is from one to eight digits. */
  public static boolean areFewDigits(byte[] data, int from, int length) {
    long values = (word(data, from) ^ ('0' * ONES)) << (Byte.SIZE * -length);
    return length > 0 && length <= Long.BYTES && areDigitValues(values);
  }

  /** Whether each byte of a word is from 0 to 9. */
  public static boolean areDigitValues(long word) {
    return (((word + (Byte.MAX_VALUE - 9) * ONES) | word) & HIGH_BITS) == 0;
  }
}
