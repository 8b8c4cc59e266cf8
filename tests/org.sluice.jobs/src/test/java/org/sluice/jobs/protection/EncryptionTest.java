package org.sluice.jobs.protection;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.Character.UnicodeBlock;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncryptionTest {
  /** Every character of the JDK's Unicode, but for those of private use past the first plane. */
  private static final int[] UNICODE =
      IntStream.range(0, 0xF0000)
          .filter(
              point ->
                  Character.isDefined(point) && Character.getType(point) != Character.SURROGATE)
          .toArray();

  /** Where the symbols that spell text are, which may change within their block. */
  private static final Set<UnicodeBlock> SPELLING_SYMBOLS =
      Set.of(
          UnicodeBlock.ENCLOSED_ALPHANUMERICS,
          UnicodeBlock.ENCLOSED_ALPHANUMERIC_SUPPLEMENT,
          UnicodeBlock.ENCLOSED_CJK_LETTERS_AND_MONTHS,
          UnicodeBlock.CJK_RADICALS_SUPPLEMENT,
          UnicodeBlock.KANGXI_RADICALS,
          UnicodeBlock.BRAILLE_PATTERNS,
          UnicodeBlock.SYMBOLS_FOR_LEGACY_COMPUTING_SUPPLEMENT);

  private final Random random = new Random(20270104);
  private final Calls calls;

  EncryptionTest(@TempDir Path folder) {
    calls = new Calls(folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {"fp_aes256_alphanum", "fp_aes256_ascii", "aes128", "aes256"})
  void decryptionInvertsEncryptionOverAllOfUnicode(String name) {
    List<String> values = textsOfAllUnicode();
    List<String> encrypted = calls.of("enc_" + name + "(v)", values);

    assertThat(calls.of("dec_" + name + "(v)", encrypted)).isEqualTo(values);
  }

  @Test
  void eachPlaceKeepsItsClassOverAllOfUnicode() {
    List<String> values = textsOfAllUnicode();

    assertThat(calls.of("enc_fp_aes256_alphanum(v)", values).stream().map(EncryptionTest::shape))
        .containsExactlyElementsOf(values.stream().map(EncryptionTest::shape).toList());
  }

  @Test
  void noLetterOrDigitByItselfPassesThrough() {
    List<String> letters =
        Arrays.stream(UNICODE)
            .filter(Character::isLetterOrDigit)
            .mapToObj(Character::toString)
            .toList();

    List<String> encrypted = calls.of("enc_fp_aes256_alphanum(v)", letters);

    assertThat(new HashSet<>(encrypted).equals(new HashSet<>(letters))).isTrue();
    assertThat(
            IntStream.range(0, letters.size()).filter(i -> letters.get(i).equals(encrypted.get(i))))
        .isEmpty();
  }

  @Test
  void aChangeInOneClassChangesTheOthers() {
    List<String> values = IntStream.range(100, 200).mapToObj(number -> "ABCDE-" + number).toList();

    assertThat(calls.of("sub_string(enc_fp_aes256_alphanum(v), 1, 5)", values))
        .doesNotHaveDuplicates();
  }

  @Test
  void punctuationAndPaddingPlayNoPart() {
    assertThat(
            calls
                .of(
                    "regex_replace(enc_fp_aes256_alphanum(v), '[- ]', '')",
                    "QX-4471",
                    "QX 4471  ",
                    "QX4471")
                .stream()
                .distinct())
        .hasSize(1);
  }

  @Test
  void anAsciiCiphertextNeitherGainsNorLosesBlanksAtItsEnds() {
    List<String> values =
        IntStream.range(0, 2000).mapToObj(number -> " a " + number + "  ").toList();

    assertThat(calls.of("enc_fp_aes256_ascii(v)", values))
        .allMatch(value -> value.matches(" [!-~][ -~]+[!-~] {2}"));
  }

  @Test
  void aValueWithNothingToEncryptIsCounted() {
    assertThat(calls.of("enc_fp_aes256_alphanum(v)", "--", "😀", "", " "))
        .containsExactly("--", "😀", "", " ");
    assertThat(calls.jobs.notes()).anyMatch(line -> line.endsWith("stays as it is (2 values)"));
  }

  @Test
  void theLongestValueIsEncryptedAndALongerOneRefused() {
    String longest = "aZ7".repeat(33_333) + "x";

    assertThat(calls.of("dec_fp_aes256_alphanum(enc_fp_aes256_alphanum(v))", longest))
        .containsExactly(longest);
    assertThat(calls.failure("enc_fp_aes256_alphanum(v)", longest + "y"))
        .contains("limit of 100,000");
  }

  @Test
  void numbersOfEachLengthArePermutedAmongThemselves() {
    List<String> numbers = IntStream.rangeClosed(-99, 9999).mapToObj(Integer::toString).toList();

    List<String> encrypted = calls.of("enc_fp_number(v)", numbers);

    assertThat(encrypted.stream().sorted())
        .containsExactlyElementsOf(numbers.stream().sorted().toList());
    assertThat(encrypted.stream().map(String::length))
        .containsExactlyElementsOf(numbers.stream().map(String::length).toList());
    assertThat(calls.of("dec_fp_number(v)", encrypted)).isEqualTo(numbers);
  }

  @Test
  void theSpellingOfANumberPlaysNoPart() {
    List<String> encrypted =
        calls.of("enc_fp_number(v)", "1234.5", "1234.500", "+1,234.50", "001234.5", "1.2345e3");

    assertThat(encrypted.get(2)).matches("\\+\\d,\\d{3}\\.\\d0");
    assertThat(
            encrypted.stream()
                .map(each -> new BigDecimal(each.replace(",", "")).stripTrailingZeros())
                .distinct())
        .hasSize(1);
  }

  @Test
  void aCardKeepsItsIssuerAndItsCheck() {
    List<String> cards = calls.under("/SEED=1").of("ccn_gen()", Collections.nCopies(2000, ""));

    List<String> encrypted = calls.of("enc_fp_card(v)", cards);

    assertThat(encrypted).doesNotContainAnyElementsOf(cards).allMatch(EncryptionTest::passesLuhn);
    assertThat(calls.of("sub_string(v, 1, 6)", encrypted))
        .isEqualTo(calls.of("sub_string(v, 1, 6)", cards));
    assertThat(calls.of("dec_fp_card(v)", encrypted)).isEqualTo(cards);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          enc_fp_card(v); 4111111111111112; fails the Luhn check
          enc_fp_card(v); 4111114; has 8 to 19 digits
          enc_fp_card(v); 4111111111111111 Berg; has only digits
          enc_fp_number(v); 12 Quarry Lane; is not a number
          enc_fp_aes256_alphanum(v); Berg\u0378; not in Unicode 16.0
          dec_aes256(v); +3N//kgxQIuKuEGxIqNmqVgkRw==; the key is wrong, or the value is damaged
          dec_aes128(v); AAAA; the key is wrong, or the value is damaged
          dec_aes128(v); Berg?; not Base64
          """)
  void whatCannotBeDoneIsABadRecordThatShowsNoValue(String call, String value, String cause) {
    assertThat(calls.failure(call, value))
        .startsWith("in:1: ")
        .contains(cause)
        .doesNotContain(value);
  }

  /** Each character once, among others at random; then ASCII of every length, and digits. */
  private List<String> textsOfAllUnicode() {
    var points = new ArrayList<>(Arrays.stream(UNICODE).boxed().toList());
    Collections.shuffle(points, random);
    var texts = new ArrayList<>(List.of("", "x".repeat(5000)));
    for (int from = 0; from < points.size(); ) {
      int to = Math.min(points.size(), from + 1 + random.nextInt(20));
      texts.add(
          points.subList(from, to).stream().map(Character::toString).collect(Collectors.joining()));
      from = to;
    }
    for (int i = 0; i < 2000; i++) {
      texts.add(new String(random.ints(i % 50, ' ', '~' + 1).toArray(), 0, i % 50));
      texts.add(new String(random.ints(i % 50, '0', '9' + 1).toArray(), 0, i % 50));
    }
    return texts;
  }

  private static String shape(String text) {
    return text.codePoints().mapToObj(EncryptionTest::classOf).collect(Collectors.joining(" "));
  }

  private static String classOf(int point) {
    String place = point < 0x80 ? "ASCII " : "";
    if (Character.isLetter(point)) {
      return place + (Character.isUpperCase(point) ? "upper" : "letter");
    }
    return switch (Character.getType(point)) {
      case Character.DECIMAL_DIGIT_NUMBER -> "digit from " + (point - Character.digit(point, 10));
      case Character.NON_SPACING_MARK, Character.COMBINING_SPACING_MARK, Character.ENCLOSING_MARK ->
          "mark";
      case Character.LETTER_NUMBER -> "letter";
      case Character.OTHER_NUMBER, Character.PRIVATE_USE -> "other";
      default -> {
        UnicodeBlock block = UnicodeBlock.of(point);
        yield SPELLING_SYMBOLS.contains(block) ? block.toString() : Character.toString(point);
      }
    };
  }

  private static boolean passesLuhn(String card) {
    return IntStream.range(0, card.length())
                .map(i -> (card.charAt(card.length() - 1 - i) - '0') << (i % 2))
                .map(term -> term / 10 + term % 10)
                .sum()
            % 10
        == 0;
  }
}
