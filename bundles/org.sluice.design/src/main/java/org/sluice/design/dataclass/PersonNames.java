package org.sluice.design.dataclass;

import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tests of whether a whole value is a person's name. */
final class PersonNames {
  private static final Pattern SPELLING =
      Pattern.compile("\\p{L}[\\p{L}\\p{M}.'’-]*+(?:,? \\p{L}[\\p{L}\\p{M}.'’-]*+){0,5}");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}]+");
  private static final int NAME = Lexicon.GIVEN_NAME | Lexicon.SURNAME;

  private PersonNames() {}

  static boolean isSpelledLikeOne(String value) {
    return SPELLING.matcher(value).matches();
  }

  /** Whether a part of it is on the lists, and is not just as likely to be something else. */
  static boolean isKnown(String value) {
    int[] words = roles(value);
    return isFullName(value)
        || (words.length > 0
            && words.length <= 4
            && (isSurely(words[0]) || isSurely(words[words.length - 1])));
  }

  /** Whether it has a given name and a surname from the lists, in either order. */
  static boolean isFullName(String value) {
    int[] words = roles(value);
    if (words.length < 2) {
      return false;
    }
    int first = words[0];
    int last = words[words.length - 1];
    return (first & Lexicon.TITLE) != 0 || areBothParts(first, last) || areBothParts(last, first);
  }

  static boolean areBothParts(int given, int surname) {
    return (given & Lexicon.GIVEN_NAME) != 0
        && (surname & Lexicon.SURNAME) != 0
        && (given & surname & Lexicon.AMBIGUOUS) == 0;
  }

  private static boolean isSurely(int word) {
    return (word & NAME) != 0 && (word & Lexicon.AMBIGUOUS) == 0;
  }

  /** The roles of its words; none if it cannot be a person's name. */
  private static int[] roles(String value) {
    int[] words = BETWEEN_WORDS.splitAsStream(value).mapToInt(Lexicon::roles).toArray();
    boolean possible =
        isSpelledLikeOne(value)
            && IntStream.of(words).noneMatch(word -> (word & Lexicon.NOT_A_PERSON) != 0);
    return possible ? words : new int[0];
  }
}
