package org.sluice.engine.alphabet;

/** Reads and writes single characters of UTF-8 that is known to be valid. */
public final class CodePoints {
  /** The most bytes that a character takes. */
  public static final int LONGEST = 4;

  private CodePoints() {}

  /** The place of the character after the one that starts here. */
  public static int next(byte[] data, int at) {
    return at + (data[at] >= 0 ? 1 : Integer.numberOfLeadingZeros(~data[at] << 24));
  }

  public static int read(byte[] data, int at) {
    if (data[at] >= 0) {
      return data[at];
    }
    int end = next(data, at);
    int point = data[at] & (0x7F >> (end - at));
    for (int i = at + 1; i < end; i++) {
      point = (point << 6) | (data[i] & 0x3F);
    }
    return point;
  }

  /** Returns the end of what it wrote. */
  public static int write(int point, byte[] data, int at) {
    if (point < 0x80) {
      data[at] = (byte) point;
      return at + 1;
    }
    int length = point < 0x800 ? 2 : point < 0x10000 ? 3 : LONGEST;
    data[at] = (byte) ((0xFF00 >> length) | (point >> (6 * (length - 1))));
    for (int i = 1; i < length; i++) {
      data[at + i] = (byte) (0x80 | ((point >> (6 * (length - 1 - i))) & 0x3F));
    }
    return at + length;
  }
}
