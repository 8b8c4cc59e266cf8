package org.sluice.engine.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.sluice.engine.batch.BadValue;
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
      List.of("a a b b ab c A B k K 0 1 2 - , . { } ] : é 😀 \n \0 _".split(" "));

  @Property(seed = "20270104", tries = 1500)
  void answersFromMemoryAsASearchWould(@ForAll long seed) {
    var random = new Random(seed);
    Pattern pattern = soundOrNull(some(PARTS, 6, random));
    Assume.that(pattern != null);
    var matches = new Matches(pattern, 0, pattern.groupCount());

    for (int i = 0; i < 300; i++) {
      String value = some(CHARACTERS, 4, random);
      assertThat(matches.in(column(value), 0))
          .as("%s in %s", pattern, value)
          .isEqualTo(new Matches(pattern, 0, pattern.groupCount()).search(column(value), 0));
    }
  }

  @Test
  void countsPlacesInBytes() {
    var matches = new Matches(Pattern.compile("(x)?\\d"), 0, 1);

    assertThat(matches.in(column("é1界😀x2"), 0)).containsExactly(2, 3, 0, 0, 10, 12, 10, 11);
  }

  @Test
  void searchesOnceForValuesThatLookAlike() {
    var matches = new Matches(Pattern.compile("^[a-z.]+@[a-z]{2,9}\\.(com|org)$"), 1);

    assertThat(matches.in(column("ida.berg@acme.org"), 0))
        .containsExactly(14, 17)
        .isSameAs(matches.in(column("max.roth@corp.org"), 0));
  }

  @Test
  void refusesBytesThatAreNoText() {
    Texts text = column("");
    text.put(0, new byte[] {'a', (byte) 0xE9});

    assertThatThrownBy(() -> new Matches(Pattern.compile("a")).in(text, 0))
        .isInstanceOf(BadValue.class);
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
