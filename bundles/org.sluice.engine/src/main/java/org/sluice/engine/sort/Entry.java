package org.sluice.engine.sort;

import java.util.Arrays;
import org.sluice.engine.batch.Bytes;

/**
 * The layout of an entry in a buffer: the lengths of its key and its payload, in four bytes each,
 * then the key and the payload.
 */
final class Entry {
  static final int HEADER = Long.BYTES;

  /** The key bytes in a {@linkplain #word word}. */
  static final int WORD_BYTES = 7;

  private static final int CONTINUES = WORD_BYTES + 1;

  private Entry() {}

  static void putHeader(byte[] data, int at, int keyLength, int payloadLength) {
    Bytes.putWord(data, at, keyLength | ((long) payloadLength << Integer.SIZE));
  }

  static int keyLength(byte[] data, int at) {
    return (int) Bytes.word(data, at);
  }

  static int size(byte[] data, int at) {
    long header = Bytes.word(data, at);
    return HEADER + (int) header + (int) (header >>> Integer.SIZE);
  }

  static byte[] key(byte[] data, int at) {
    return Arrays.copyOfRange(data, at + HEADER, at + HEADER + keyLength(data, at));
  }

  /**
   * Seven bytes of the key from a depth on, and below them how many are left, up to eight. As
   * unsigned numbers, words compare as their keys do, as far as they reach.
   */
  static long word(byte[] data, int at, int depth) {
    int left = Math.min(keyLength(data, at) - depth, CONTINUES);
    long bytes = Long.reverseBytes(Bytes.word(data, at + HEADER + depth));
    return (bytes & ~(-1L >>> (Byte.SIZE * Math.min(left, WORD_BYTES)))) | ((long) left << 1);
  }

  /** Whether the key goes on after this word. */
  static boolean continues(long word) {
    return (word & 0xFF) == CONTINUES << 1;
  }

  /** Compares two keys whose first bytes, up to a depth, are known to be equal. */
  static int compare(byte[] one, int oneAt, byte[] other, int otherAt, int depth) {
    long word = word(one, oneAt, depth);
    int order = Long.compareUnsigned(word, word(other, otherAt, depth));
    if (order != 0 || !continues(word)) {
      return order;
    }
    return Arrays.compareUnsigned(
        one,
        oneAt + HEADER + depth,
        oneAt + HEADER + keyLength(one, oneAt),
        other,
        otherAt + HEADER + depth,
        otherAt + HEADER + keyLength(other, otherAt));
  }

  /** How many bytes two keys share at their start. */
  static int commonLength(byte[] one, int oneAt, byte[] other, int otherAt, int depth, int most) {
    int end = Math.min(most, Math.min(keyLength(one, oneAt), keyLength(other, otherAt)));
    int difference =
        Arrays.mismatch(
            one,
            oneAt + HEADER + depth,
            oneAt + HEADER + end,
            other,
            otherAt + HEADER + depth,
            otherAt + HEADER + end);
    return difference < 0 ? end : depth + difference;
  }
}
