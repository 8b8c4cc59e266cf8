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
              + "|gatan|vägen|gata|veien|vej|gade|katu|damm|ufer|pfad|steig|chaussee|dijk|kade"
              + "|singel|dreef|steeg|gränd|stigen|torget|väg|vegen|vei|gaten|stræde|vænget|ntie|kuja"
              + "|polku),? \\d");

  /** Chinese, Japanese and Korean, in which a number clings to the word for a street or a block. */
  private static final Pattern EAST_ASIAN =
      Pattern.compile("[路街道巷弄] ?\\d+ ?[号號]|\\d ?(?:丁目|番地)|[市区町村]\\p{L}*\\d+-\\d|\\p{L}[로길] ?\\d");

  private static final Pattern NUMBERED = Pattern.compile("(?s)(?=.*\\d)(?=.*\\p{L}{2}).{5,120}");

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+|\\d+\\p{L}{0,2}");

  /** Words before the house number or the street; more, and the value is prose. */
  private static final int LONGEST_LEAD = 4;

  private static final int KINDS =
      Lexicon.STREET_AFTER | Lexicon.STREET_BEFORE | Lexicon.STREET_PERHAPS;

  private Streets() {}

  /** Whether the value starts as an address does. */
  static boolean isAddress(String value) {
    List<String> words = WORD.matcher(value).results().map(MatchResult::group).toList();
    if (EAST_ASIAN.matcher(value).find() && isNumbered(value)) {
      return true;
    }
    if (words.isEmpty() || value.chars().noneMatch(Character::isDigit) || isProse(words)) {
      return false;
    }
    return hasJoinedName(value)
        || words.stream()
            .limit(LONGEST_LEAD + 2)
            .anyMatch(
                word ->
                    (Lexicon.roles(word) & KINDS) != 0
                        && words.size() > 2
                        && isWhereItBelongs(words, words.indexOf(word)));
  }

  /** Whether it is short and has a word and a number, as addresses with any word for street do. */
  static boolean isNumbered(String value) {
    return NUMBERED.matcher(value).matches();
  }

  /** Whether the text has the likes of "Lindenweg 4". */
  static boolean hasJoinedName(String text) {
    return JOINED.matcher(text).find();
  }

  private static boolean isWhereItBelongs(List<String> words, int index) {
    boolean numbered = words.subList(0, index).stream().anyMatch(Streets::isNumber);
    int roles = Lexicon.roles(words.get(index));
    boolean starts = (roles & Lexicon.STREET_BEFORE) != 0 && (index <= 2 || numbered);
    boolean ends = (index >= 2 && numbered) || (index >= 1 && isNumberAt(words, index + 1));
    return starts || ((roles & (Lexicon.STREET_AFTER | Lexicon.STREET_PERHAPS)) != 0 && ends);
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
