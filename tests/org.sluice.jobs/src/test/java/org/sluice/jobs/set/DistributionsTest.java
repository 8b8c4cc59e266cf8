package org.sluice.jobs.set;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.sluice.jobs.set.DrawsTest.generate;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.jobs.Jobs;

/** Seeded draws, against the distributions that they should have. */
class DistributionsTest {
  private static final int RECORDS = 30_000;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          (v, SET={M, F, M}) => M M F
          (v, SET={[1,4]}) => 1 2 3 4
          (v, SET={(-3,2)}) => -2 -1 0 1
          (v, SET={[-0.02,0.02)}) => -0.02 -0.01 0.00 0.01
          (v, SET={[008,011]}) => 008 009 010 011
          (v, SET={none, [1,3]}) => none none none 1 2 3
          (v, SET={[2020-02-28,2020-03-02)}) => 2020-02-28 2020-02-29 2020-03-01
          (v, SET={(23:59:56,23:59:59]}) => 23:59:57 23:59:58 23:59:59
          (v, SET={[99999999999999999999,100000000000000000000]}) => 99999999999999999999 100000000000000000000
          (v=linear(0.95, 1.2, 1)) => 1.0 1.1 1.2
          (v=linear(length("a"), 3, 0)) => 1 2 3
          (v, BOOLEAN) => true false
          (v, DIGIT, SIZE=1) => 0 1 2 3 4 5 6 7 8 9
          """)
  void eachValueIsAsLikelyAsItsShare(String field, String shares) {
    assertShares(values("/FIELD=" + field), List.of(shares.split(" ")));
  }

  @Test
  void fieldsCallsAndNeighbouringRecordsAreIndependent() {
    List<String> pairs = List.of("0|0", "0|1", "1|0", "1|1");
    List<String> bits = values("/FIELD=(a, SET={0,1})");

    assertShares(values("/FIELD=(a, SET={0,1}) /FIELD=(b, SET={0,1})"), pairs);
    assertShares(
        values("/FIELD=(a=linear(0, 1, 0) + linear(0, 1, 0))"), List.of("0", "1", "1", "2"));
    assertShares(
        IntStream.range(0, RECORDS / 2)
            .mapToObj(i -> bits.get(2 * i) + "|" + bits.get(2 * i + 1))
            .toList(),
        pairs);
  }

  @Test
  void aKeyedDrawIsAmongItsMatchesAndEachColumnMayBeARange() {
    new Jobs(folder).file("a.set", "x\tkid\t[1,2]\ny\tno\t0\nx\tadult\t[30,31]\n");

    assertShares(
        values("/FIELD=(v, SET=a.set [\"x\"])"),
        List.of("kid\t1", "kid\t2", "adult\t30", "adult\t31"));
  }

  @Test
  void anOpenRangeBetweenNeighboursTakesMoreDecimals() {
    assertShares(
        values("/FIELD=(v, SET={(0,1)})"),
        IntStream.range(101, 200).mapToObj(i -> "0." + Integer.toString(i).substring(1)).toList());
  }

  @Test
  void normalHasItsMeanItsDeviationAndItsShape() {
    List<String> texts = values("/FIELD=(v=normal(100, 15, 2))");
    double[] numbers = texts.stream().mapToDouble(Double::parseDouble).toArray();

    assertThat(texts).allMatch(text -> text.matches("\\d+\\.\\d\\d"));
    assertThat(Arrays.stream(numbers).sum() / RECORDS).isCloseTo(100, within(0.35));
    assertThat(shareWithin(numbers, 15)).isCloseTo(0.6827, within(0.011));
    assertThat(shareWithin(numbers, 30)).isCloseTo(0.9545, within(0.005));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          (v) => [A-Za-z0-9]{5,10}
          (v, ALPHA, MIN_SIZE=2, MAX_SIZE=3) => [A-Za-z]{2,3}
          (v, LOWER, MIN_SIZE=12) => [a-z]{12}
          (v, UPPER, RANDOM, SIZE=4) => [A-Z]{4}
          (v, WHOLE, MIN_SIZE=2, MAX_SIZE=25) => [1-9]\\d{1,24}
          (v, NUMERIC) => (0|[1-9]\\d{0,5})\\.\\d\\d
          (v, SIZE=7.3) => [1-9]\\d\\d\\.\\d{3}
          (v, CURRENCY, SIZE=9) => \\$[1-9],\\d{3}\\.\\d\\d
          (v, EUROPEAN_DATE) => \\d\\d\\.\\d\\d\\.20[0-2]\\d
          (v, ISO_TIMESTAMP) => 20[0-2]\\d-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d
          (v, IP_ADDRESS) => 10(\\.\\d{1,3}){3}
          (v, BINARY, SIZE=8) => [0-9a-f]{8}
          (v=natid_gen_us()) => (?!000|666|9)\\d{3}-(?!00)\\d\\d-(?!0000)\\d{4}
          (v=uuid_gen()) => [0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}
          (v=fake("address")) => \\d+ [A-Za-z ]+
          """)
  void aRandomValueHasItsForm(String field, String pattern) {
    List<String> values = new Jobs(folder).run(generate(5000, "/FIELD=" + field));

    assertThat(values).allMatch(Pattern.compile(pattern).asMatchPredicate());
    assertThat(Set.copyOf(values)).hasSizeGreaterThan(values.size() / 2);
  }

  @Test
  void cardNumbersPassTheLuhnCheck() {
    assertThat(values("/FIELD=(v=ccn_gen())"))
        .allMatch(card -> card.matches("(4\\d|5[1-5])\\d{14}") && luhnSum(card) % 10 == 0);
  }

  private List<String> values(String fields) {
    return new Jobs(folder).run(generate(RECORDS, fields));
  }

  /**
   * Pearson's statistic must stay below a bound that fair draws exceed once in a thousand times at
   * most.
   */
  private static void assertShares(List<String> values, List<String> shares) {
    Map<String, Long> found = values.stream().collect(groupingBy(value -> value, counting()));
    assertThat(found.keySet()).hasSameElementsAs(shares);
    double statistic = 0;
    for (Map.Entry<String, Long> each : found.entrySet()) {
      double expected =
          (double) values.size() * Collections.frequency(shares, each.getKey()) / shares.size();
      statistic += Math.pow(each.getValue() - expected, 2) / expected;
    }
    int freedom = found.size() - 1;
    assertThat(statistic).isLessThan(freedom + 2 * Math.sqrt(7.0 * freedom) + 14);
  }

  private static double shareWithin(double[] numbers, double distance) {
    return (double) Arrays.stream(numbers).filter(x -> Math.abs(x - 100) <= distance).count()
        / RECORDS;
  }

  private static int luhnSum(String card) {
    return IntStream.range(0, card.length())
        .map(i -> (card.charAt(i) - '0') * (2 - i % 2))
        .map(product -> product / 10 + product % 10)
        .sum();
  }
}
