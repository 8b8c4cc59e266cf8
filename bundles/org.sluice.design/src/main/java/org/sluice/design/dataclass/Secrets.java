package org.sluice.design.dataclass;

import java.util.List;
import java.util.regex.Pattern;

/** Tests of passwords, tokens and digests that nothing but their randomness gives away. */
final class Secrets {
  private static final Pattern DIGEST = Pattern.compile("(?=.*[a-fA-F])(?:\\p{XDigit}{8}){4,16}");

  private static final Pattern TOKEN = Pattern.compile("(?=.*[a-z])[!-~]{8,}");

  /** Hexadecimal ids, locators, documents and the names of files. */
  private static final Pattern LOOK_ALIKE =
      Pattern.compile("[#{]?[\\p{XDigit}:-]+}?|\\w+://.*|[/<{\\[].*|.*\\.[a-z][a-z\\d]{1,3}");

  /** What words and codes seldom do: a digit by a letter, a capital inside, or a sign. */
  private static final Pattern TURN =
      Pattern.compile("\\d(?=\\p{Alpha})|\\p{Alpha}(?=\\d)|[a-z](?=[A-Z])|[!#$%&*+?@^~]");

  private static final int CHARACTERS_PER_TURN = 6;

  /** Codes share a few layouts, and random texts do not. */
  private static final int MOST_VALUES_PER_LAYOUT = 2;

  private Secrets() {}

  static boolean looksRandom(String value) {
    return DIGEST.matcher(value).matches()
        || (TOKEN.matcher(value).matches()
            && !LOOK_ALIKE.matcher(value).matches()
            && value.chars().anyMatch(each -> !Character.isLetter(each))
            && TURN.matcher(value).results().count()
                >= Math.max(2, value.length() / CHARACTERS_PER_TURN));
  }

  static boolean shareNoLayout(List<String> values) {
    long layouts =
        values.stream()
            .map(value -> value.chars().map(each -> Ascii.kind((byte) each)).boxed().toList())
            .distinct()
            .count();
    return layouts * MOST_VALUES_PER_LAYOUT > values.size();
  }
}
