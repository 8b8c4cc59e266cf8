package org.sluice.engine.batch;

/** Searches for what keeps a value from standing bare in a line. */
public final class LineBreaks {
  private static final long ONES = Bytes.repeated((byte) 1);
  private static final long HIGH_BITS = Bytes.repeated(Byte.MIN_VALUE);

  private LineBreaks() {}

  /** Whether a range of a buffer with slack holds a line feed, a carriage return or either byte. */
  public static boolean occurOr(byte[] data, int from, int to, byte one, byte other) {
    long ones = Bytes.repeated(one);
    long others = Bytes.repeated(other);
    long found = 0;
    int at = from;
    while (to - at > Long.BYTES) {
      found |= sought(Bytes.word(data, at), ones, others);
      at += Long.BYTES;
    }
    // A borrow can only mark bytes after a true find, so the last word's surplus does no harm.
    long last = sought(Bytes.word(data, at), ones, others);
    return ((found | (at == to ? 0 : last << (Byte.SIZE * (at - to)))) & HIGH_BITS) != 0;
  }

  private static long sought(long word, long ones, long others) {
    return zeros(word ^ ('\n' * ONES))
        | zeros(word ^ ('\r' * ONES))
        | zeros(word ^ ones)
        | zeros(word ^ others);
  }

  /** Sets the high bit of the first byte that is 0, and perhaps of later ones. */
  private static long zeros(long word) {
    return (word - ONES) & ~word;
  }
}
