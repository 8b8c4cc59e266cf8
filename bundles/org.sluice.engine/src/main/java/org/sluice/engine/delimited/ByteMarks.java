package org.sluice.engine.delimited;

import org.sluice.engine.batch.Bytes;

/** A bit for each byte of a text, set where that is one of two ASCII characters. */
final class ByteMarks {
  /** So many words of text are compared at a time, which the nearest cache holds. */
  private static final int STRIP = 2048;

  /** Most texts that have a character at all have it within so many bytes. */
  private static final int EARLY = 1 << 12;

  private final long one;
  private final long other;
  private final long[] found = new long[STRIP];
  private byte[] bits = {};

  ByteMarks(byte one, byte other) {
    this.one = Bytes.repeated(one);
    this.other = Bytes.repeated(other);
  }

  /** False only if a range of a buffer with slack has neither. */
  boolean mayOccur(byte[] text, int from, int to) {
    int early = Math.min(to, from + EARLY);
    return Bytes.mayHoldEither(text, from, early, (byte) one, (byte) other)
        || Bytes.mayHoldEither(text, early, to, (byte) one, (byte) other);
  }

  /** Marks a range of a buffer with slack. */
  void mark(byte[] text, int from, int to) {
    int words = (to - from) / Long.BYTES + 1;
    bits = Bytes.grow(bits, words);
    for (int done = 0; done < words; done += STRIP) {
      int count = Math.min(STRIP, words - done);
      compare(text, from + done * Long.BYTES, count);
      gather(done, count);
    }
    Bytes.putWord(bits, words - 1, bits[words - 1] & ((1L << ((to - from) % Long.BYTES)) - 1));
  }

  /** The bits of the 64 bytes of a block, the first lowest. Those past the text's end are clear. */
  long block(int index) {
    return Bytes.word(bits, index * Long.BYTES);
  }

  /** This is a loop of its own, so that the JIT gives it vector instructions. */
  private void compare(byte[] text, int from, int words) {
    for (int i = 0; i < words; i++) {
      found[i] = Bytes.matchesAscii(Bytes.word(text, from + i * Long.BYTES), one, other);
    }
  }

  private void gather(int at, int words) {
    for (int i = 0; i < words; i++) {
      bits[at + i] = (byte) Bytes.gathered(found[i]);
    }
  }
}
