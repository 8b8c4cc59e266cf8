package org.sluice.jobs.protection;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Results that users have stored. If one of these fails, mend the code and never the answer. */
class KnownAnswersTest {
  private static final Pattern ANSWER =
      Pattern.compile("(?m)^\\| `(\\w+\\(.*\\))` \\| `(.*)` \\|$");

  private final Calls calls;

  KnownAnswersTest(@TempDir Path folder) {
    calls = new Calls(folder).under("/SEED=example");
  }

  static List<Arguments> documented() throws IOException {
    return ANSWER
        .matcher(Files.readString(Calls.inProject("docs/constructions.md")))
        .results()
        .map(row -> Arguments.of(row.group(1), row.group(2)))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("documented")
  void givesTheDocumentedAnswer(String call, String answer) {
    assertThat(calls.of(call, "any")).containsExactly(answer);
  }

  @Test
  void aPassphraseIsStretchedToTheSameKeyAsEver() {
    calls.of("enc_aes256(v, 'open sesame')", "any");

    assertThat(calls.jobs.notes()).contains("key fingerprint 0d6203ed58b0f3e7, from the script");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Zoë\nAl\nBo\nAl\nÉva\n", "# names\r\nÉva\r\nAl\r\nAl\r\nZoë\r\nBo"})
  void aPseudonymIgnoresTheOrderOfItsSet(String set) {
    calls.jobs.file("names.set", set);

    assertThat(calls.of("pseudonym(v, 'names.set')", "a", "b", "c", "d", "e", "f"))
        .containsExactly("Zoë", "Zoë", "Bo", "Bo", "Éva", "Zoë");
  }

  /** The key of RFC 4231's first case, filled with the zeros that HMAC would add. */
  @Test
  void aKeyedHashIsTheHmacUnderTheKeyItself() {
    String key = "hex:" + "0b".repeat(20) + "00".repeat(12);

    assertThat(calls.of("hash_sha2(v, '" + key + "')", "Hi There"))
        .containsExactly("b0344c61d8db38535ca8afceaf0bf12b881dc200c9833da726e9376c2e32cff7");
  }
}
