package org.sluice.jobs.protection;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VarianceTest {
  private static final int TRIES = 3000;

  private final Path folder;
  private final Calls calls;

  VarianceTest(@TempDir Path folder) {
    this.folder = folder;
    this.calls = new Calls(folder);
  }

  /** Without a secret, each record draws anew, so one value shows all that it can become. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          numeric_variance(v, 'FIXED', 2); 10; 8 9 10 11 12
          numeric_variance(v, 'FIXED', 0.25); -0.1; -0.3 -0.2 -0.1 0.0 0.1
          numeric_variance(v, 'percent', 1); -2.00; -2.02 -2.01 -2.00 -1.99 -1.98
          numeric_variance(v, 'FIXED', 5, 9, 11.5); 10; 9 10 11
          numeric_variance(v, 'FIXED', 5, 20, 30); 10.0; 20.0
          numeric_variance(v, 'FIXED', 5, 20, 30); 99; 30
          numeric_variance(v, 'RANGE', 1, 3); 500; 1 2 3
          numeric_variance(v, 'RANGE', 0.25, 0.75); 500; 0.75
          numeric_variance(v, 'FIXED', 1); 99999999999999999999; 99999999999999999998 99999999999999999999 100000000000000000000
          blur_age(v, 0, 120, 2); 40; 38 39 41 42
          blur_age(v, 18, 120, 2); 18; 19 20
          blur_int(v, 0, 10, 3); 12; 9 10
          blur_int(v, 0, 10, 3); -40; 0
          date_variance(v, 'DAYS', 1); 2024-03-01; 2024-02-29 2024-03-01 2024-03-02
          date_variance(v, 'DAYS', 1); 0001-01-01; 0001-01-01 0001-01-02
          date_variance(v, 'MONTHS', 1, '2020-01-01', '2024-03-01'); 2024-03-31; 2024-02-29 2024-03-01
          date_variance(v, 'YEARS', 1, '2030-01-01', '2031-01-01'); 2024-03-31; 2030-01-01
          date_variance(v, 'RANGE', '2020-01-01', '2020-01-02'); 1950-06-07; 2020-01-01 2020-01-02
          pattern_variance(v, '1-2:PRESERVE', '3-:STRING:kg|08-10'); Zoë😀; Zokg Zo08 Zo09 Zo10
          pattern_variance(v, '1-:character:é|0-1'); a-; é- 0- 1-
          pattern_variance(v, '1:PRESERVE', '9-:STRING:never'); x٣; x٠ x١ x٢ x٣ x٤ x٥ x٦ x٧ x٨ x٩
          """)
  void staysInItsLimitsAndCoversThemEvenly(String call, String value, String possible) {
    List<String> expected = List.of(possible.split(" ", -1));

    Map<String, Long> counts =
        Calls.withoutKey(folder).of(call, Collections.nCopies(TRIES, value)).stream()
            .collect(Collectors.groupingBy(result -> result, Collectors.counting()));

    assertThat(counts.keySet()).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(counts.values()).allMatch(count -> count > TRIES / expected.size() / 2);
  }

  @Test
  void underASecretTheMovesOfDifferentValuesCoverTheLimits() {
    List<String> values = IntStream.range(0, TRIES).mapToObj(Integer::toString).toList();

    assertThat(calls.of("numeric_variance(v, 'FIXED', 3) - v", values))
        .containsOnly("-3", "-2", "-1", "0", "1", "2", "3");
  }

  @Test
  void aResultDependsOnTheSecretTheCallAndTheValueAlone() {
    String call = "numeric_variance(v, 'FIXED', 1000000)";
    String underKey = calls.of(call, "5").getFirst();

    assertThat(calls.of("NUMERIC_VARIANCE(v, 'fixed', 1000000.0)", "7", "5", "+05"))
        .endsWith(underKey, underKey);
    assertThat(calls.of("numeric_variance(v, 'FIXED', 1000001)", "5")).doesNotContain(underKey);
    assertThat(calls.under("/SEED=a").of(call, "5")).doesNotContain(underKey);
  }

  @Test
  void aSeedMayBeKeptOutsideTheScript() {
    String call = "pattern_variance(v)";
    List<String> written = calls.under("/SEED=pepper").of(call, "Imogen Thackeray");
    calls.jobs.variable("S", "pepper").file("seed", "pepper\r\n");

    assertThat(calls.under("/SEED=env:S").of(call, "Imogen Thackeray")).isEqualTo(written);
    assertThat(calls.under("/SEED=file:seed").of(call, "Imogen Thackeray")).isEqualTo(written);
    assertThat(calls.under("/SEED=env:UNSET").failure(call, "x"))
        .contains("UNSET, which is not set");
  }

  @Test
  void withoutASecretRunsDifferAndSaySo() {
    Calls unseeded = Calls.withoutKey(folder);

    assertThat(unseeded.of("pattern_variance(v)", "Imogen Thackeray"))
        .isNotEqualTo(unseeded.of("pattern_variance(v)", "Imogen Thackeray"));
    assertThat(unseeded.jobs.notes()).anyMatch(line -> line.contains("no seed and no key"));
  }

  @Test
  void aValueKeepsItsTypesSpellingAndItsTimeOfDay() {
    assertThat(calls.of("date_variance(v, 'DAYS', 9)", "2024-03-15 14:05:09.250"))
        .allMatch(day -> day.matches("2024-03-\\d\\d 14:05:09.250"));
    assertThat(calls.typed("FORMAT='%d %b %Y'").of("date_variance(v, 'DAYS', 9)", "15 Mar 2024"))
        .allMatch(day -> day.matches("\\d\\d Mar 2024"));
    calls.jobs.file("pay", "$1,234.50\n");
    assertThat(
            calls.jobs.run(
                "/INFILE=pay /FIELD=(v, CURRENCY) /OUTFILE=stdout /FIELD=(x=numeric_variance(v, 'FIXED', 9), CURRENCY)"))
        .hasSize(1)
        .allMatch(sum -> sum.matches("\\$1,2\\d\\d\\.\\d\\d"));
  }

  @Test
  void aPersonalValueThatAPatternWouldPreserveIsVariedWhole() {
    String call = "pattern_variance(v, '1-20:PRESERVE')";

    assertThat(calls.of(call, "Thackeray")).containsExactly("Thackeray");
    assertThat(calls.typed("PERSONAL").of(call, "Thackeray"))
        .doesNotContain("Thackeray")
        .allMatch(name -> name.matches("[A-Z][a-z]{8}"));
    assertThat(calls.jobs.notes()).anyMatch(line -> line.endsWith("varied whole (1 value)"));
  }

  @Test
  void aValueWithoutRoomToVaryIsCounted() {
    assertThat(calls.of("numeric_variance(v, 'PERCENT', 10)", "0", "9", "5000"))
        .startsWith("0", "9");
    assertThat(calls.jobs.notes()).anyMatch(line -> line.endsWith("stays as it is (2 values)"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          numeric_variance(v, 'FIXED', 0); nothing would change
          numeric_variance(v, 'RANGE', 5); with RANGE, write numeric_variance(value, mode, min, max)
          numeric_variance(v, 'ABOUT', 5); one of PERCENT, FIXED, RANGE
          numeric_variance(v, 'FIXED', v); must be written in the script
          blur_age(v, 99, 18, 5); the max must not lie before the min
          blur_age(v, 18, 99, 0); nothing would change
          date_variance(v, 'RANGE', '1.1.2020', '2021-01-01'); is not a date such as
          pattern_variance(v, '1-3:KEEP'); a section is written as
          pattern_variance(v, '0-3:PRESERVE'); count from 1
          pattern_variance(v, '1-3:PRESERVE', '3-:DEFAULT'); also names place 3
          pattern_variance(v, '1-3:CHARACTER:ab'); use STRING
          pattern_variance(v, '1-3:STRING:20-10'); ends before it starts
          """)
  void aWrongCallIsACompileError(String call, String message) {
    assertThat(calls.errors(call)).singleElement().asString().contains(message);
  }
}
