package org.sluice.jobs.set;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.jobs.Jobs;

/** The mistakes that a script can make with sets and random fields. */
class SetScriptsTest {
  private static final String START =
      "/INFILE=in /FIELD=(k, POS=1, SEP=\",\") /FIELD=(ssn, POS=2, SEP=\",\", PERSONAL) /REPORT /OUTFILE=o ";

  private final Jobs jobs = new Jobs(Path.of(""));

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          SET=a.set SEARCH=LE => SEARCH needs a key
          SET=a.set [k] SEARCH=NE => SEARCH takes EQ, LT, LE, GT or GE
          SET=a.set [k] [k] => one pair of brackets
          SET=a.set [kk] => unknown field kk
          SET=a.set DEFAULT="a" DEFAULT="b" => DEFAULT is stated twice
          SET FIRST = a.set SELECT=LAST => has a selection already
          SET=a.set [k] SELECT=ROW[1] => column 1 is a key; the first value is ROW[2]
          SET=a.set [k] DEFAULT=k => use coalesce
          SET=a.set [k] DEFAULT="n/a", NUMERIC => must be a number
          SET=a.set [k] LOOKUP="a,b" => LOOKUP needs a table
          SET="t;DSN=d;" [k] => a table needs LOOKUP="keycolumn,valuecolumn"
          SET="t;DSN=d;" [k] LOOKUP="a" => LOOKUP must name 2 columns
          SET="t;DSN=d;" LOOKUP="a,b" => without a key in brackets
          SET="t;DSN=d;" LOOKUP="a,b" SELECT=ROW[3] => at least 3 columns
          SET={[9,1]} => "[9,1]" is a range that holds no value
          SET={[a,z]} => a range has two numbers or two dates
          SET={a}, RANDOM => has a value already
          RANDOM, MIN_SIZE=5, MAX_SIZE=4 => MIN_SIZE exceeds
          RANDOM, SIZE=3, PRECISION=2 => no room for a digit
          SET="t;DSN=d;" [ssn] LOOKUP="ssn,SSN" => ssn -> LOOKUP -> v
          SET=real.set [k], PERSONAL => personal
          """)
  void isOneError(String attributes, String message) {
    assertThat(jobs.errors(START + "/FIELD=(v, " + attributes + ")"))
        .singleElement()
        .asString()
        .contains(message);
  }

  @Test
  void aSetReplacesAPersonalKey() {
    assertThat(jobs.errors(START + "/FIELD=(v, SET=a.set [ssn] DEFAULT=\"none\")")).isEmpty();
  }

  @Test
  void aPersonalDrawMustBeProtectedInItsTurn() {
    String start =
        "/INFILE=in /FIELD=(k) /FIELD=(real, SET=real.set [k], PERSONAL) /REPORT /OUTFILE=o ";

    assertThat(jobs.errors(start + "/FIELD=(real)")).hasSize(1);
    assertThat(jobs.errors(start + "/FIELD=(masked=replace_chars(real))")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          fake("planet") => must be one of
          linear(1.2, 1.8, 0) => no number with those decimals
          normal(0, 1, 19) => from 0 to 18
          """)
  void aCallIsChecked(String call, String message) {
    assertThat(jobs.errors(START + "/FIELD=(v=" + call + ")"))
        .singleElement()
        .asString()
        .contains(message);
  }
}
