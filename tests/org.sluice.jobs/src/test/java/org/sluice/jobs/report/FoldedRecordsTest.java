package org.sluice.jobs.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.jobs.Jobs;

/** Summaries alone are folded before the sort. They must be those of a job with details too. */
class FoldedRecordsTest {
  private static final String SUMMARIES =
      """
      /INFILE=in /FIELD_PREDICATE=(SEP=",", POS=1) /FIELD=(k) /FIELD=(x, NUMERIC) /FIELD=(t)
      /SORT /KEY=k
      /OUTFILE=stdout /FIELD_PREDICATE=(SEP="|", POS=1)
        /FIELD=(k) /FIELD=(n) /FIELD=(some) /FIELD=(s) /FIELD=(m) /FIELD=(lo) /FIELD=(hi) /FIELD=(z)
        /COUNT n BREAK k /COUNT some WHERE x GT 0 BREAK k
        /SUM s FROM x BREAK k /AVERAGE m FROM x BREAK k
        /MINIMUM lo FROM x BREAK k /MAXIMUM hi FROM x BREAK k /MAXIMUM z FROM t BREAK k
      """;
  private static final String DETAILS = "/OUTFILE=details /FIELD=(k)";

  /** The bits of numbers: small ones, those around the most that a code holds, and larger ones. */
  private static final int[] BITS = {0, 10, 10, 10, 57, 58, 59, 60, 90};

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"1, 1, 64, 2", "2, 200, 64, 3", "3, 60000, 2000, 2", "4, 60000, 8, 3"})
  void keysAndNumbersOfAnySizeGiveTheSame(long seed, int keys, long megabytes, int threads) {
    var jobs = new Jobs(folder).memory(megabytes << 20).threads(threads);
    jobs.file("in", records(new Random(seed), keys));

    List<String> unfolded = jobs.run(SUMMARIES + DETAILS);

    assertThat(unfolded).hasSizeGreaterThan(keys / 2);
    assertThat(jobs.run(SUMMARIES)).isEqualTo(unfolded);
  }

  private static String records(Random random, int keys) {
    var text = new StringBuilder();
    for (int i = 0; i < 150_000; i++) {
      int key = random.nextInt(keys);
      text.append(key == 1 ? "" : "k".repeat(key % 50 == 0 ? 130 : key % 9) + key).append(',');
      text.append(key % 7 == 3 || random.nextInt(20) == 0 ? "" : number(random, key)).append(',');
      text.append(new BigInteger(random.nextInt(1, 99), random).toString(36)).append('\n');
    }
    return text.toString();
  }

  /** Every second key keeps to one scale, in which its sum is added until it overflows. */
  private static String number(Random random, int key) {
    var digits = new BigInteger(BITS[random.nextInt(1 + key % BITS.length)], random);
    int scale = key % 2 == 0 ? 2 : random.nextInt(20);
    return new BigDecimal(random.nextInt(4) == 0 ? digits.negate() : digits, scale).toPlainString();
  }
}
