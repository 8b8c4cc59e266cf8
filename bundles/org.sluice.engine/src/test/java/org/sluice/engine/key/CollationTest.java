package org.sluice.engine.key;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Collator;
import java.text.RuleBasedCollator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sluice.engine.batch.Texts;

class CollationTest {
  private static final List<String> PIECES =
      List.of(
          "a", "A", "c", "C", "h", "H", "d", "z", "s", "l", "j", "n", "e", "E", "y", "ä", "å", "é",
          "è", "ß", "æ", "ž", "ǆ", "ı", "İ", " ", "-", "'", ".", "1", "\0", "\u0301", "\u0308",
          "\u0323", "\u05b0", "й", "и", "Я", "ά", "界", "か", "ー", "゛", "가", "\u11a8", "เ", "ก", "ເ",
          "ກ", "😀");

  static Stream<Locale> languages() {
    return Stream.of(Collator.getAvailableLocales())
        .map(locale -> Locale.of(locale.getLanguage()))
        .distinct();
  }

  @ParameterizedTest
  @MethodSource("languages")
  void sortsAsTheCollatorDoes(Locale locale) {
    var random = new Random(20270104);
    for (boolean ignoreCase : List.of(false, true)) {
      var collator = (RuleBasedCollator) Collator.getInstance(locale);
      collator.setStrength(ignoreCase ? Collator.SECONDARY : Collator.TERTIARY);
      collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
      var collation = new Collation(locale, ignoreCase);
      List<String> words = words(collator.getRules(), random);

      assertThat(sorted(words, word -> key(collation, word)))
          .isEqualTo(sorted(words, word -> collator.getCollationKey(word).toByteArray()));
    }
  }

  /** Of a few pieces each, so that many are alike. The language's own rules are the last. */
  private static List<String> words(String rules, Random random) {
    String[] own = rules.substring(Math.max(0, rules.length() - 300)).split("[<;,=& ]+", -1);
    var words = new ArrayList<String>();
    for (int family = 0; family < 60; family++) {
      var pieces = new ArrayList<>(List.of(own[random.nextInt(own.length)]));
      random.ints(3, 0, PIECES.size()).forEach(i -> pieces.add(PIECES.get(i)));
      for (int i = 0; i < 15; i++) {
        var word = new StringBuilder();
        random.ints(random.nextInt(1, 5), 0, 4).forEach(piece -> word.append(pieces.get(piece)));
        words.add(word.toString());
      }
    }
    words.removeIf(String::isEmpty);
    return words;
  }

  private static List<String> sorted(List<String> words, Function<String, byte[]> keys) {
    return words.stream()
        .map(word -> Map.entry(keys.apply(word), word))
        .sorted(Map.Entry.comparingByKey(Arrays::compareUnsigned))
        .map(Map.Entry::getValue)
        .toList();
  }

  private static byte[] key(Collation collation, String word) {
    var text = new Texts();
    var key = new Texts();
    text.reset(1);
    key.reset(1);
    text.put(0, word);
    collation.encode(text, 0, key);
    return key.bytes(0);
  }
}
