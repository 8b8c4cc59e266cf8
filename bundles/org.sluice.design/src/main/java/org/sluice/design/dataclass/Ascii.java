package org.sluice.design.dataclass;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.stream.IntStream;

/** The kinds of bytes in UTF-8 text. Every byte of a character beyond ASCII counts as a letter. */
final class Ascii {
  /** The lowest bit, so that digits can be counted by adding it. */
  static final int DIGIT = 1;

  static final int UPPER = 1 << 1;
  static final int LOWER = 1 << 2;
  static final int WIDE = 1 << 3;
  static final int BLANK = 1 << 4;
  static final int AT = 1 << 5;

  /** What may follow a label: a colon, an equals sign, or the end of a tag. */
  static final int BINDER = 1 << 6;

  /** What joins the parts of a code, a host or a number. */
  static final int JOINER = 1 << 7;

  static final int DOLLAR = 1 << 8;

  /** What keys and tokens are made of. */
  static final int KEY = 1 << 9;

  static final int LETTER = UPPER | LOWER | WIDE;
  static final int WORD = LETTER | DIGIT;

  private static final int[] KINDS = IntStream.range(0, 256).map(Ascii::classify).toArray();

  private Ascii() {}

  static int kind(byte value) {
    return KINDS[value & 0xFF];
  }

  static boolean is(byte value, int kinds) {
    return (kind(value) & kinds) != 0;
  }

  /** The first place that holds none of the kinds, or {@code to}. */
  static int skip(byte[] data, int from, int to, int kinds) {
    int at = from;
    while (at < to && is(data[at], kinds)) {
      at++;
    }
    return at;
  }

  /** The start of the run of those kinds that ends at {@code to}. */
  static int skipBack(byte[] data, int from, int to, int kinds) {
    int at = to;
    while (at > from && is(data[at - 1], kinds)) {
      at--;
    }
    return at;
  }

  /** The first place that holds one of the kinds, or {@code to}. */
  static int find(byte[] data, int from, int to, int kinds) {
    int at = from;
    while (at < to && !is(data[at], kinds)) {
      at++;
    }
    return at;
  }

  static String text(byte[] data, int from, int to) {
    return new String(data, from, to - from, UTF_8);
  }

  private static int classify(int value) {
    if (value > Byte.MAX_VALUE) {
      return WIDE;
    }
    if (Character.isLetter(value)) {
      return KEY | (Character.isUpperCase(value) ? UPPER : LOWER);
    }
    return switch (value) {
      case ' ', '\t', '\r', '\n' -> BLANK;
      case '@' -> AT;
      case ':', '=', '>' -> BINDER;
      case '.' -> JOINER;
      case '-', '_' -> JOINER | KEY;
      case '$' -> DOLLAR;
      default -> Character.isDigit(value) ? DIGIT | KEY : 0;
    };
  }
}
