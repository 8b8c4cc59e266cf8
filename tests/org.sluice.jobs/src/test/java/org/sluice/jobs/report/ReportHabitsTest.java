package org.sluice.jobs.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.jobs.Jobs;

/** Reports and joins as people write them from habit, slips included. */
class ReportHabitsTest {
  private static final String SALES =
      "/INFILE=s.csv /PROCESS=CSV /FIELD=(region) /FIELD=(shop) /FIELD=(x, NUMERIC)\n";
  private static final String SHOPS = "/INFILE=t.csv /PROCESS=CSV /FIELD=(shop) /FIELD=(x)\n";
  private static final String JOIN = "/JOIN s t WHERE s.shop EQ t.shop\n";
  private static final String OUTPUT = "/OUTFILE=stdout /PROCESS=CSV ";

  @TempDir Path folder;
  private Jobs jobs;

  @BeforeEach
  void writeInputs() {
    jobs =
        new Jobs(folder)
            .file("s.csv", "region,shop,x\nE,a,1\nE,a,2\nW,b,4\n")
            .file("t.csv", "shop,x\na,\"1,5\"\nb,\"\"\n");
  }

  @Test
  void wholeRecordsOfCsvAreQuotedOnlyWhereNeeded() {
    assertThat(jobs.run(SALES + SHOPS + JOIN))
        .containsExactly("E,a,1,a,\"1,5\"", "E,a,2,a,\"1,5\"", "W,b,4,b,\"\"");
    assertThat(jobs.run(SHOPS + "/REPORT /OUTFILE=stdout /NULL_STR=\"b\""))
        .containsExactly("a,\"1,5\"", "\"b\",\"\"");
  }

  @Test
  void delimitedTextBesideCsvIsQuotedLikeIt() {
    String notes = "/INFILE=n.txt /FIELD=(shop, POS=1, SEP='|') /FIELD=(x, POS=2, SEP='|')\n";
    jobs.file("n.txt", "b|one, two\n");

    assertThat(jobs.run(SHOPS + notes + "/JOIN t n WHERE t.shop EQ n.shop"))
        .containsExactly("b,\"\",b,\"one, two\"");
    assertThat(jobs.run(SHOPS + notes + "/REPORT"))
        .containsExactly("a,\"1,5\"", "b,\"\"", "b,\"one, two\"");
  }

  @Test
  void anAggregateWithoutFromIsOfTheFieldOfItsName() {
    assertThat(
            jobs.run(
                SALES + "/SORT /KEY=shop " + OUTPUT + "/FIELD=(shop) /FIELD=(x) /SUM x BREAK shop"))
        .containsExactly("shop,x", "a,3", "b,4");
    assertThat(
            jobs.run(
                SALES
                    + SHOPS
                    + JOIN
                    + OUTPUT
                    + "/FIELD=(s.x) /FIELD=(last=x) /SUM s.x /OMIT WHERE s.x EQ 4"))
        .containsExactly("x,last", "3,\"1,5\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
      /DATA=IF t GT 3 THEN "+" ELSE "-" /FIELD=(t) /SUM t FROM x BREAK shop => -3 +4
      /FIELD=(f, IF small THEN "-" ELSE "+") /FIELD=(t) /SUM t FROM x BREAK shop /CONDITION=(big, TEST=(t GT 3)) /CONDITION=(small, TEST=(NOT big)) => -3 +4
      /FIELD=(n) /COUNT n WHERE over BREAK shop /FIELD=(twice=x * 2) /CONDITION=(over, TEST=(twice GT 2)) => 14 18
      """)
  void literalsAndNamedConditionsMayUseWhatComesLater(String output, String lines) {
    assertThat(jobs.run(SALES + "/REPORT /OUTFILE=stdout " + output))
        .containsExactly(lines.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
      /JOIN LEFT OUTER s t WHERE s.shop EQ t.shop => did you mean LEFT_OUTER?
      /JOIN FULL s t WHERE s.shop EQ t.shop => did you mean FULL_OUTER?
      /JOIN s t ON s.shop = t.shop => did you mean WHERE?
      /JOIN INNER s t ON (s.shop EQ t.shop) => did you mean WHERE?
      /JOIN INNER s t => before each line break
      /REPORT /OUTFILE=o /FIELD=(n) /COUNT n BREAK region, shop => write BREAK a OR b
      /REPORT /OUTFILE=o /FIELD=(n) /COUNT n FROM x => WHERE NOT isnull(x)
      /REPORT /OUTFILE=o /FIELD=(n) /SUM n => n is no field, so /SUM needs FROM
      /REPORT /OUTFILE=o /FIELD=(n=sum(x)) => aggregates with /SUM name FROM value
      /REPORT /OUTFILE=o /FIELD=(n) /COUNT n /OUTFILE=o /FIELD=(n) => its own /OUTFILE section
      """)
  void explains(String rest, String advice) {
    assertThat(jobs.errors(SALES + SHOPS + rest)).singleElement().asString().contains(advice);
  }

  @ParameterizedTest
  @CsvSource({"shop, true", "region, false", "shop OR region, false", "shop OR x, false"})
  void warnsOfASubtotalThatRunsIntoTheNextOuterGroup(String restart, boolean warns) {
    String script =
        SALES + "/SORT /KEY=region /KEY=shop " + OUTPUT + "/FIELD=(n) /COUNT n BREAK " + restart;

    assertThat(jobs.warnings(script))
        .filteredOn(line -> line.endsWith("add OR region"))
        .hasSize(warns ? 1 : 0);
  }

  @Test
  void aFaultOfAnEmptyTotalSaysThatItIsEmpty() {
    String total = "/FIELD=(q=1 / n) /COUNT n /OMIT WHERE x GT 0";

    assertThat(jobs.failure(SALES + "/REPORT " + OUTPUT + total))
        .isEqualTo("field q: division by zero, in a summary line of no records");
  }

  @Test
  void aWindowKeepsToTheMemory() {
    String script =
        "/INFILE=in /FIELD=(v) /REPORT /OUTFILE=out /FIELD=(m, SIZE=1) /MAX m FROM v RUNNING ";
    jobs.memory(1 << 20).file("in", ("w".repeat(10_000) + "\n").repeat(3000));

    jobs.run(script + 1000);
    assertThat(jobs.read("out")).hasLineCount(3000);
    assertThat(jobs.failure(script + 3000)).endsWith("need more --memory");
  }
}
