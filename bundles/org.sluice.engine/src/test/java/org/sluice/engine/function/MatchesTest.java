package org.sluice.engine.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;

class MatchesTest {
  private static final List<String> PARTS =
      List.of(
          """
          a b ab A k 1 - , é 😀 \u212a . * + ? | ^ $ {2} {1,} {01} {1,2,} {,2} ( ) (a|b) (?i) (?s) (?m) (?-i)
          (?i:a) (?P<ab>b) \\b \\B \\d \\w \\S \\pL \\p{Lu} \\x41 \\x{62} \\101 \\0 \\n \\. \\z \\Qa.\\E \\Q\\E
          [a-b] [^a] []a] [[:upper:]] [A-[:alpha:]] [\\]b] [k]"""
              .split("\\s"));

  private static final List<String> CHARACTERS =
      List.of("a a b b ab c A B k K 0 1 2 - , . { } ] : é ü 界 😀 \u212a \n \0 _".split(" "));

  @Property(seed = "20270104", tries = 1500)
  void answersFromMemoryAsASearchWould(@ForAll long seed) {
    var random = new Random(seed);
    Pattern pattern = soundOrNull(some(PARTS, 6, random));
    Assume.that(pattern != null);
    var matches = new Matches(pattern, 0, pattern.groupCount());
    var test = new Matches(pattern);

    for (int i = 0; i < 300; i++) {
      String value = i == 0 ? "" : some(CHARACTERS, i % 2 == 0 ? 3 : 8, random);
      Texts text = column(value);
      int[] searched = matches.search(text.data(), 0, text.end(0));

      assertThat(withoutEmptyGroups(places(matches, text)))
          .as("%s in %s", pattern, value)
          .isEqualTo(withoutEmptyGroups(searched));
      assertThat(test.find(text, 0) > 0).isEqualTo(searched.length > 0);
    }
  }

  @Test
  void countsPlacesInBytes() {
    var matches = new Matches(Pattern.compile("(x?)\\d"), 0, 1);

    assertThat(places(matches, column("é1界😀x2"))).containsExactly(2, 3, 2, 2, 10, 12, 10, 11);
  }

  @Test
  void findsMatchesInPartsTooLongToRemember() {
    var matches = new Matches(Pattern.compile("a+b"), 0);

    assertThat(places(matches, column("é " + "a".repeat(500) + "b ab")))
        .containsExactly(3, 504, 505, 507);
  }

  @Test
  void valuesThatLookAlikeShareASilhouette() {
    var silhouettes = new Silhouettes(Pattern.compile("^[a-z.]+@[a-z]{2,9}\\.(com|org)$"));

    assertThat(drawn(silhouettes, "ida.berg@acme.org"))
        .isEqualTo(drawn(silhouettes, "max.roth@corp.org"))
        .isNotEqualTo(drawn(silhouettes, "max.roth@corp.net"));
  }

  @Test
  void refusesBytesThatAreNoText() {
    Texts text = column("");
    text.put(0, new byte[] {'a', (byte) 0xE9});

    assertThatThrownBy(() -> new Matches(Pattern.compile("a")).find(text, 0))
        .isInstanceOf(BadValue.class);
  }

  private static int[] places(Matches matches, Texts text) {
    int count = matches.find(text, 0);
    return Arrays.copyOf(matches.places(), count);
  }

  /** Each match has four places. Those of an empty group may be anywhere. */
  private static int[] withoutEmptyGroups(int[] places) {
    return IntStream.range(0, places.length)
        .map(i -> i % 4 >= 2 && places[i] == places[i ^ 1] ? 0 : places[i])
        .toArray();
  }

  private static byte[] drawn(Silhouettes silhouettes, String value) {
    int length = silhouettes.draw(Bytes.padded(value), 0, value.length());
    return Arrays.copyOf(silhouettes.data(), length);
  }

  private static Pattern soundOrNull(String regex) {
    try {
      return Regexes.compile(regex, 0);
    } catch (PatternSyntaxException _) {
      return null;
    }
  }

  private static String some(List<String> choices, int most, Random random) {
    return random
        .ints(random.nextInt(1, most + 1), 0, choices.size())
        .mapToObj(choices::get)
        .collect(Collectors.joining());
  }

  private static Texts column(String value) {
    var text = new Texts();
    text.reset(1);
    text.put(0, value);
    return text;
  }
}
