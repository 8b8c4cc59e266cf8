package org.sluice.jobs.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.engine.preview.Explanation;
import org.sluice.engine.preview.Preview;
import org.sluice.engine.preview.Table;
import org.sluice.jobs.Jobs;

class AggregatesTest {
  private static final String INPUT =
      "/INFILE=in /FIELD_PREDICATE=(SEP=\",\", POS=1) /FIELD=(shop) /FIELD=(x, NUMERIC) /FIELD=(day, AMERICAN_DATE) ";
  private static final String OUTPUT = " /OUTFILE=stdout /FIELD_PREDICATE=(SEP=\"|\", POS=1) ";
  private static final String SALES =
      "a,1.5,1/2/2021\na,2.125,12/31/2020\nb,,\nc,10,3/4/2021\nc,-4,\n";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          /FIELD=(shop) /FIELD=(s) /SUM s FROM x BREAK shop => a|3.625 b| c|6
          /FIELD=(s, NUMERIC) /FIELD=(m, NUMERIC) /FIELD=(n, NUMERIC) /SUM s FROM x /AVG m FROM x /COUNT n => 9.625|2.41|5
          /FIELD=(s, CURRENCY) /SUM s FROM x WHERE x GT 5 BREAK shop => $0.00 $0.00 $10.00
          /FIELD=(lo) /FIELD=(hi, ISO_DATE) /FIELD=(z) /MIN lo FROM day /MAX hi FROM day /MAX z FROM shop => 12/31/2020|2021-03-04|c
          /FIELD=(s) /FIELD=(half=s / 2) /SUM s FROM (x * 2) => 19.25|9.625
          /FIELD=(s) /FIELD=(double=x * 2) /FIELD=(four=double * 2) /SUM s FROM four RUNNING /OUTCOLLECT=2 => 6|3|6 14.5|4.25|8.5
          /FIELD=(x) /SUM x FROM x /INCLUDE WHERE x GT 2 => 12.125
          /FIELD=(shop) /FIELD=(s) /SUM s FROM x BREAK shop /INCLUDE WHERE s GT 4 => c|6
          /FIELD=(shop) /FIELD=(x) /FIELD=(n) /COUNT n BREAK shop /OMIT WHERE isnull(day) => a|2.125|2 c|10|1
          /FIELD=(SEQUENCER) /FIELD=(n) /COUNT n BREAK shop /OUTSKIP=1 => 1|1 2|2
          /FIELD=(n) /COUNT n BREAK mod(SEQUENCER, 3) EQ 1 => 3 2
          /FIELD=(s) /FIELD=(all) /SUM s FROM x BREAK shop /SUM all FROM x RUNNING => 3.625|3.625 |3.625 6|9.625
          /FIELD=(shop) /COUNT n RUNNING BREAK shop /INCLUDE WHERE n EQ 2 => a c
          /FIELD=(m) /MAX m FROM x RUNNING 2 /OUTSKIP=1 => 2.125 2.125 10 10
          /FIELD=(s, SIZE=3, NUMERIC) /SUM s FROM x => ***
          """)
  void writes(String output, String lines) {
    var jobs = new Jobs(folder).file("in", SALES);

    assertThat(jobs.run(INPUT + "/REPORT" + OUTPUT + output)).containsExactly(lines.split(" "));
    assertThat(jobs.run(INPUT + "/SORT /KEY=shop" + OUTPUT + output))
        .containsExactly(lines.split(" "));
  }

  @ParameterizedTest
  @ValueSource(strings = {"/REPORT", "/SORT /KEY=shop"})
  void anEmptyInputHasATotalButNoSubtotal(String action) {
    String total =
        "/FIELD=(shop) /FIELD=(n) /FIELD=(s) /FIELD=(m) /COUNT n /SUM s FROM x /AVG m FROM x";

    assertThat(
            new Jobs(folder)
                .file("in", "")
                .run(INPUT + action + OUTPUT + total + OUTPUT + "/FIELD=(n) /COUNT n BREAK shop"))
        .containsExactly("|0|0|");
  }

  @Test
  void aSumIsExactPastAnyMachineNumber() {
    var jobs =
        new Jobs(folder)
            .file("in", "a,999999999999999999,\n".repeat(20_000) + "a,0.000000000000000000001,\n");

    assertThat(
            jobs.run(
                INPUT
                    + "/SORT /KEY=shop"
                    + OUTPUT
                    + "/FIELD=(s, NUMERIC) /SUM s FROM x BREAK shop"))
        .containsExactly("19999999999999999980000.000000000000000000001");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/REPORT", "/SORT /KEY=shop"})
  void aRejectedRecordCountsInNoAggregate(String action) {
    var jobs = new Jobs(folder).file("in", "a,1,\nb,oops,\na,2,\n");
    String outputs =
        OUTPUT + "/FIELD=(n) /COUNT n BREAK shop" + OUTPUT + "/FIELD=(s) /SUM s FROM x";

    assertThat(jobs.failure(INPUT + action + outputs))
        .isEqualTo("in:2: field x: \"oops\" is not a number");
    assertThat(jobs.run(INPUT + "/REJECT=bad " + action + outputs)).containsExactly("2", "3");
    assertThat(jobs.read("bad")).isEqualTo("b,oops,\n");
    assertThat(jobs.notes())
        .anyMatch(
            line -> line.endsWith("2 received, 0 filtered, 0 rejected, 2 summed up, 1 written"));
  }

  @Test
  void aBadKeyIsNamedAtItsFirstRecordThoughLikeOnesAreMerged() {
    var jobs = new Jobs(folder).file("in", "a,1,\nb,1x,\na,-2,\nb,1x,\na,01,\n");
    String rest = "/SORT /KEY=x" + OUTPUT + "/FIELD=(x) /FIELD=(n) /COUNT n BREAK x";

    assertThat(jobs.failure(INPUT + rest)).isEqualTo("in:2: field x: \"1x\" is not a number");
    assertThat(jobs.run(INPUT + "/REJECT=bad " + rest)).containsExactly("-2|1", "01|2");
  }

  @Test
  void theLastRecordIsSoAlsoWhereSeveralShareALine() {
    var jobs =
        new Jobs(folder)
            .file("in", "[{\"k\":1,\"v\":\"a\"},{\"k\":1,\"v\":\"b\"},\n{\"k\":1,\"v\":\"c\"}]");

    assertThat(
            jobs.run(
                "/INFILE=in /PROCESS=JSON /FIELD=(k) /FIELD=(v) /SORT /KEY=k"
                    + OUTPUT
                    + "/FIELD=(v) /FIELD=(n) /COUNT n BREAK k"))
        .containsExactly("c|3");
  }

  @Test
  void aFaultOfASummaryNamesItsLastRecord() {
    String output = "/FIELD=(q=1 / (n - 1)) /COUNT n BREAK shop";

    assertThat(
            new Jobs(folder).file("in", SALES).failure(INPUT + "/SORT /KEY=shop" + OUTPUT + output))
        .isEqualTo("in:3: field q: division by zero, in a summary line");
  }

  @Test
  void theGreatestOfUntypedTextIsANumberIfItIsPlacedAsOne() {
    String script =
        "/INFILE=in /FIELD=(v) /REPORT"
            + OUTPUT
            + "/FIELD=(a) /FIELD=(b, WHOLE) /MAX a FROM v /MAX b FROM v";

    assertThat(new Jobs(folder).file("in", "9\n10\n").run(script)).containsExactly("9|10");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          /FIELD=(s) /SUM s FROM day => must be a number, not a date
          /FIELD=(s) /SUM s FROM x /COUNT s => has an aggregate s already
          /FIELD=(t) /SUM s FROM x /SUM t FROM s => s is an aggregate itself
          /FIELD=(s) /SUM s FROM x RUNNING 0 => RUNNING must be a whole number
          /FIELD=(p=x, PERSONAL, CLEAR) /FIELD=(s) /MAX s FROM x => personal field
          """)
  void refuses(String output, String message) {
    assertThat(new Jobs(folder).errors(INPUT + "/REPORT" + OUTPUT + output))
        .singleElement()
        .asString()
        .contains(message);
  }

  @Test
  void aPreviewShowsAndExplainsSummaries() {
    Preview preview =
        new Jobs(folder)
            .file("in", SALES)
            .preview(
                INPUT
                    + "/SORT /KEY=shop"
                    + OUTPUT
                    + "/FIELD=(shop) /FIELD=(s) /SUM s FROM x BREAK shop");
    Table table = preview.tables().getLast();

    assertThat(table.rows())
        .extracting(row -> row.cells().getLast().value())
        .containsExactly("3.625", null, "6");
    assertThat(preview.explain(table, 2, 1).steps())
        .extracting(Explanation.Step::label)
        .contains("/SUM s");
  }
}
