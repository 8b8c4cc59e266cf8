package org.sluice.engine.alphabet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.secret.Primitives;

/** The JDK's own tables are the witness. A later JDK may know more letters, which are refused. */
class AlphabetsTest {
  @Test
  void theTableIsFrozen() throws IOException {
    try (InputStream in = requireNonNull(Alphabets.class.getResourceAsStream("alphabets.txt"))) {
      assertThat(HexFormat.of().formatHex(Primitives.digest("SHA-256").digest(in.readAllBytes())))
          .isEqualTo("14a45076badecab674b0e96a7fc4553df0799f33d145e5cae9c02f633ddf3afe");
    }
  }

  @Test
  void noLetterOrDigitIsKept() {
    assertThat(everyCodePoint().filter(Character::isLetterOrDigit).filter(Alphabets::isKept))
        .isEmpty();
  }

  @Test
  void noSymbolThatSpellsTextIsKept() {
    assertThat("ⓐⒶ⒜🄰🅐⼭⺅㉠㊀㋐⠚".codePoints().filter(Alphabets::isKept)).isEmpty();
  }

  @Test
  void aCharacterThatUnicodeLacksIsRefused() {
    assertThatThrownBy(() -> Alphabets.of(0x50000)).isInstanceOf(BadValue.class);
  }

  @Test
  void anAlphabetKeepsCaseDigitsAndLength() {
    assertThat(lettersThatDiffer(Character::isUpperCase)).isEmpty();
    assertThat(lettersThatDiffer(Character::isDigit)).isEmpty();
    assertThat(lettersThatDiffer(Character::isLetter)).isEmpty();
    assertThat(lettersThatDiffer(point -> Character.toString(point).getBytes(UTF_8).length))
        .isEmpty();
    assertThat(lettersThatDiffer(point -> Character.getType(point) == Character.LOWERCASE_LETTER))
        .as("the two raised letters that are alone in their script")
        .containsExactly(0x037A, 0x2D00);
  }

  @Test
  void anAlphabetKeepsTheScriptOfAllButLoneLetters() {
    assertThat(lettersThatDiffer(Character.UnicodeScript::of))
        .containsExactly(0x0371, 0x0559, 0x11FB0);
  }

  /**
   * In each alphabet of letters or digits, the first that differs from the one that it starts with.
   */
  private static List<Integer> lettersThatDiffer(IntFunction<Object> trait) {
    var found = new LinkedHashMap<Alphabet, Integer>();
    for (int point : everyCodePoint().filter(Character::isLetterOrDigit).toArray()) {
      Alphabet alphabet = requireNonNull(Alphabets.of(point));
      assertThat(alphabet.size() > 1 && alphabet.codePoint(alphabet.indexOf(point)) == point)
          .isTrue();
      if (!trait.apply(point).equals(trait.apply(alphabet.codePoint(0)))) {
        found.putIfAbsent(alphabet, point);
      }
    }
    return List.copyOf(found.values());
  }

  private static IntStream everyCodePoint() {
    return IntStream.rangeClosed(0, Character.MAX_CODE_POINT);
  }
}
