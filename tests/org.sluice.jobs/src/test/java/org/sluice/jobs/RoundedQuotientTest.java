package org.sluice.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoundedQuotientTest {
  private static final String JOB =
      """
      /INFILE=in.txt /FIELD_PREDICATE=(SEPARATOR="|", POSITION=1) /FIELD=(a, NUMERIC) /FIELD=(b, NUMERIC)
      /REPORT /OUTFILE=stdout /FIELD_PREDICATE=(SEPARATOR="|")
      /FIELD=(round(a / b)) /FIELD=(round(a / b, 2)) /FIELD=(round(a / b, 1 + 1)) /FIELD=(round(a / b, -1))
      """;

  @TempDir Path folder;

  @Test
  void roundsOnceHoweverTheDecimalsAreGiven() {
    var jobs =
        new Jobs(folder).file("in.txt", "200|3\n-1|8\n4999|10000\n|7\n100000000000000000000|3\n");

    assertThat(jobs.run(JOB))
        .containsExactly(
            "67|66.67|66.67|70",
            "0|-0.13|-0.13|0",
            "0|0.5|0.5|0",
            "0|0|0|0",
            "33333333333333333333|33333333333333333333.33|33333333333333333333.33|33333333333333333330");
  }

  @Test
  void refusesADivisionByZero() {
    assertThat(new Jobs(folder).file("in.txt", "1|0\n").failure(JOB))
        .contains("in.txt:1", "division by zero");
  }
}
