package org.sluice.engine.fake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FakeKindTest {
  /** Enough to reach every word of every list. */
  private static final int VALUES = 10_000;

  /** Users have stored pseudonyms made of these. A change needs a new kind, never a new sum. */
  @ParameterizedTest
  @CsvSource({
    "NAME, 3d1cd5971311c3f5",
    "FIRST_NAME, 25e51b36ee81d5a0",
    "FEMALE_NAME, 8e8ba0a0bb0353b1",
    "MALE_NAME, d134ae6061a97a6b",
    "LAST_NAME, db26935a11213d56",
    "STREET, 854c33ea9f8ff1cc",
    "ADDRESS, 0308735c0ea6673c",
    "FULL_ADDRESS, 6d49a86b5f95eb0d",
    "CITY, bc02e848f4906b52",
    "STATE, 63ca4dc9ba2621ac",
    "ZIP, 5a8e3b1f9e0605ab",
    "COUNTRY, 980407abc9512150",
    "COMPANY, de11dc8d451c213f",
    "JOB, 2a2d4533f6cd5997",
    "EMAIL, 1465f543b66fd99d",
    "USERNAME, c920964915788ab1",
    "URL, 51b2cd393b26e06d",
    "PHONE, be3c3980f0a3d567",
    "IP_ADDRESS, 1d37c62287c3a345",
  })
  void theValuesAreFrozen(FakeKind kind, String sum) throws NoSuchAlgorithmException {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    values(kind).forEach(value -> digest.update((value + "\n").getBytes(UTF_8)));
    assertThat(HexFormat.of().formatHex(digest.digest(), 0, 8)).isEqualTo(sum);
  }

  @Test
  void theLowestAndHighestNumbersPickTheEndsOfEachList() {
    Composition address = FakeKind.FULL_ADDRESS.load();
    assertThat(address.make(() -> 0)).isEqualTo("1 Abbey Avenue, Alderborough, AK 01001");
    assertThat(address.make(() -> -1)).isEqualTo("9999 Yew Way, Wynworth, WY 99950");
  }

  @Test
  void nobodyCanBeReached() {
    assertThat(values(FakeKind.EMAIL))
        .allMatch(value -> value.matches("[a-z]+\\.[a-z]+\\d\\d?@example\\.(com|net|org)"));
    assertThat(values(FakeKind.PHONE)).allMatch(value -> value.matches("[2-9]\\d\\d-555-01\\d\\d"));
  }

  @Test
  void aKindIsNamedInAnyCase() {
    assertThat(FakeKind.named("Last_Name")).contains(FakeKind.LAST_NAME);
    assertThat(FakeKind.named("names.set")).isEmpty();
  }

  /** From {@link Random}, whose numbers Java specifies. */
  private static Stream<String> values(FakeKind kind) {
    Composition composition = kind.load();
    LongSupplier numbers = new Random(1)::nextLong;
    return Stream.generate(() -> composition.make(numbers)).limit(VALUES);
  }
}
