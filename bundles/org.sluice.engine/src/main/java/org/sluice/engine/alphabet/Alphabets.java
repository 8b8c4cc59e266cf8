package org.sluice.engine.alphabet;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;

/**
 * Says which alphabet a character is in. It never asks the JDK, whose answers change with each
 * version of Unicode, and it reads its table only when it meets something other than ASCII.
 */
public final class Alphabets {
  private static final @Nullable Alphabet[] ASCII = new Alphabet[0x80];

  static {
    Arrays.fill(ASCII, '0', '9' + 1, Alphabet.DIGITS);
    Arrays.fill(ASCII, 'A', 'Z' + 1, Alphabet.UPPER_CASE);
    Arrays.fill(ASCII, 'a', 'z' + 1, Alphabet.LOWER_CASE);
  }

  private Alphabets() {}

  /**
   * Null for what is neither a letter nor a digit.
   *
   * @throws BadValue for a character that the table lacks, as it may be a letter by now
   */
  public static @Nullable Alphabet of(int codePoint) {
    return codePoint < ASCII.length ? ASCII[codePoint] : AlphabetTable.FROZEN.alphabetOf(codePoint);
  }

  /** Whether the character is known to be neither a letter nor a digit. */
  public static boolean isKept(int codePoint) {
    return codePoint < ASCII.length
        ? ASCII[codePoint] == null
        : AlphabetTable.FROZEN.isKept(codePoint);
  }
}
