package org.sluice.design.dataclass;

import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tests of whether a whole value is a person's name. */
final class PersonNames {
  private static final Pattern SPELLING =
      Pattern.compile("\\p{L}[\\p{L}\\p{M}.'’-]*+(?:,?\\h{1,2}\\p{L}[\\p{L}\\p{M}.'’-]*+){0,5}");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}]+");
  private static final int NAME = Lexicon.GIVEN_NAME | Lexicon.SURNAME;

  private static final int MOST_WORDS = 5;

  private static final Pattern SURNAME_ENDING =
      Pattern.compile(
          "\\p{Lu}\\p{Ll}{2,}(?:sson|[dlnrs]sen|dóttir|[sc]k[iaá]|wicz|czyk|ov[aá]|[oe]v|enko|chuk"
              + "|ić|escu|eanu|oğlu|poulos|[aiou]nen|mann|stra|[eio]tti|ucci|shvili|dze|zadeh"
              + "|[оеё]ва?|ина?|ский|ская|енко|[чн]ук|вич|вна|πουλος|άκης|ίδης)(?!\\p{L})"
              + "|\\b(?:Mc|O['’])\\p{Lu}");

  /** Not with an ending of places and firms. */
  private static final Pattern EAST_ASIAN =
      Pattern.compile(
          "[\\p{IsHan}\\p{IsHangul}]{1,3} ?[\\p{IsHan}\\p{IsHangul}\\p{IsHiragana}]{1,3}"
              + "(?<![市县縣区區省県州镇町司社店시군구도동])");

  private PersonNames() {}

  static boolean isSpelledLikeOne(String value) {
    return SPELLING.matcher(value).matches();
  }

  /** Whether a part of it is on the lists, and is not just as likely to be something else. */
  static boolean isKnown(String value) {
    int[] words = roles(value);
    if (words.length == 0 || words.length > MOST_WORDS) {
      return false;
    }
    return isFullName(value)
        || isSurely(words[0])
        || isSurely(words[words.length - 1])
        || SURNAME_ENDING.matcher(value).find()
        || isEastAsian(value);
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

  /** There a surname of one or two characters comes first, often with no blank after it. */
  private static boolean isEastAsian(String value) {
    return EAST_ASIAN.matcher(value).matches()
        && ((Lexicon.roles(value.substring(0, 1)) | Lexicon.roles(value.substring(0, 2)))
                & Lexicon.SURNAME)
            != 0;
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
