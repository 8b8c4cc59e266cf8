package org.sluice.engine.batch;

/** Counts characters, which are code points, in UTF-8 bytes without decoding them. */
public final class Utf8 {
  private Utf8() {}

  /**
   * The characters of a value.
   *
   * @throws BadValue if it is not UTF-8
   */
  public static int length(Texts texts, int row) {
    return length(texts.data(), texts.start(row), texts.end(row));
  }

  /**
   * The characters of a range.
   *
   * @throws BadValue if it is not UTF-8
   */
  public static int length(byte[] data, int from, int to) {
    if (Bytes.isAscii(data, from, to)) {
      return to - from;
    }
    int characters = 0;
    for (int at = from; at < to; characters++) {
      at += data[at] >= 0 ? 1 : checkedSequence(data, at, to);
    }
    return characters;
  }

  /**
   * A value as a string.
   *
   * @throws BadValue if it is not UTF-8
   */
  public static String decode(Texts texts, int row) {
    length(texts, row);
    return texts.string(row);
  }

  /** The place after so many characters, or {@code to}. */
  public static int skip(byte[] data, int from, int to, int characters) {
    int at = from;
    for (int left = characters; left > 0 && at < to; left--) {
      do {
        at++;
      } while (at < to && isContinuation(data[at]));
    }
    return at;
  }

  /** The place of the character before a place, or {@code from}. */
  public static int previous(byte[] data, int from, int place) {
    int at = Math.max(from, place - 1);
    while (at > from && isContinuation(data[at])) {
      at--;
    }
    return at;
  }

  /** The place of a character, from 0, in a value of so many characters. */
  public static int offset(Texts texts, int row, int characters, int index) {
    return characters == texts.length(row)
        ? texts.start(row) + index
        : skip(texts.data(), texts.start(row), texts.end(row), index);
  }

  private static boolean isContinuation(byte value) {
    return (value & 0xC0) == 0x80;
  }

  /** The length of the sequence that starts here, if it is the shortest for a scalar value. */
  private static int checkedSequence(byte[] data, int at, int to) {
    int length = Integer.numberOfLeadingZeros(~data[at] << 24);
    boolean whole = length >= 2 && length <= 4 && at + length <= to;
    int point = data[at] & (0x7F >> length);
    for (int i = 1; whole && i < length; i++) {
      whole = isContinuation(data[at + i]);
      point = (point << 6) | (data[at + i] & 0x3F);
    }
    if (!whole || length != encodedLength(point)) {
      throw BadValue.undecodable("UTF-8");
    }
    return length;
  }

  /** The bytes of a character; 0 if the code point is none. */
  public static int encodedLength(int point) {
    if (point < 0x800) {
      return point < 0x80 ? 1 : 2;
    }
    if (point <= Character.MAX_VALUE) {
      return Character.isSurrogate((char) point) ? 0 : 3;
    }
    return point <= Character.MAX_CODE_POINT ? 4 : 0;
  }
}
