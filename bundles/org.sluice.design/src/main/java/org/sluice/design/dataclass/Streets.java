package org.sluice.design.dataclass;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tests of street addresses, which have a house number and a word for a kind of street. */
final class Streets {
  /** Languages that join that word to the street's name, and put the number after it. */
  private static final Pattern JOINED =
      Pattern.compile(
          "(?iu)\\p{L}{3}(?:stra(?:ss|ß)e|str\\.|weg|gasse|platz|allee|straat|laan|gracht|plein"
              + "|gatan|vägen|gata|veien|vej|gade|katu) \\d");

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+|\\d+\\p{L}{0,2}");

  /** Words before the house number or the street; more, and the value is prose. */
  private static final int LONGEST_LEAD = 4;

  private Streets() {}

  /** Whether the value starts as an address does. */
  static boolean isAddress(String value) {
    List<String> words = WORD.matcher(value).results().map(MatchResult::group).toList();
    if (words.isEmpty() || value.chars().noneMatch(Character::isDigit) || isProse(words)) {
      return false;
    }
    return hasJoinedName(value)
        || words.stream()
            .limit(LONGEST_LEAD + 2)
            .anyMatch(
                word ->
                    (Lexicon.roles(word) & (Lexicon.STREET_AFTER | Lexicon.STREET_BEFORE)) != 0
                        && words.size() > 2
                        && isWhereItBelongs(words, words.indexOf(word)));
  }

  /** Whether the text has the likes of "Lindenweg 4". */
  static boolean hasJoinedName(String text) {
    return JOINED.matcher(text).find();
  }

  private static boolean isWhereItBelongs(List<String> words, int index) {
    boolean numbered = words.subList(0, index).stream().anyMatch(Streets::isNumber);
    return (Lexicon.roles(words.get(index)) & Lexicon.STREET_BEFORE) != 0
        ? index <= 2
        : index >= 2
            ? numbered || isNumberAt(words, index + 1)
            : index == 1 && isNumberAt(words, 2);
  }

  private static boolean isNumberAt(List<String> words, int index) {
    return index < words.size() && isNumber(words.get(index));
  }

  private static boolean isNumber(String word) {
    return Character.isDigit(word.charAt(0));
  }

  private static boolean isProse(List<String> words) {
    long small = words.stream().filter(word -> Character.isLowerCase(word.charAt(0))).count();
    return small > LONGEST_LEAD + 1
        || (small > 1
            && Character.isLetter(words.getFirst().charAt(0))
            && words.size() > 4
            && (Lexicon.roles(words.getFirst()) & Lexicon.STREET_BEFORE) == 0);
  }
}
