package org.sluice.jobs.join;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.engine.preview.Explanation;
import org.sluice.engine.preview.Preview;
import org.sluice.engine.preview.Table;
import org.sluice.engine.run.JobRun;
import org.sluice.engine.run.Progress;
import org.sluice.engine.run.Summary;
import org.sluice.jobs.Jobs;

class JoinTest {
  private static final String LEFT =
      "/INFILE=l.txt /FIELD=(k, POS=1, SEP=',') /FIELD=(a, POS=2, SEP=',')\n";
  private static final String RIGHT =
      "/INFILE=r.txt /FIELD=(k, POS=1, SEP=',') /FIELD=(b, POS=2, SEP=',')\n";
  private static final String JOIN = "/JOIN l r WHERE l.k EQ r.k\n";
  private static final String FULL = "/JOIN FULL_OUTER l r WHERE l.k EQ r.k\n";
  private static final String OUT = "/OUTFILE=stdout /FIELD_PREDICATE=(SEP=',') ";

  @TempDir Path folder;
  private Jobs jobs;

  @BeforeEach
  void writeInputs() {
    jobs = new Jobs(folder).file("l.txt", "y,2\nx,1\ny,3\n").file("r.txt", "z,30\ny,20\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      /JOIN FULL_OUTER l r WHERE r.k == l.k                              => x,1,, y,2,y,20 y,3,y,20 ,,z,30
      /JOIN LEFT_OUTER NOT_SORTED r NOT_SORTED l WHERE l.k EQ r.k        => y,20,y,2 y,20,y,3 z,30,,
      /JOIN l.txt R WHERE same /CONDITION=(same, TEST=(l.k EQ r.k))      => y,2,y,20 y,3,y,20
      /JOIN l r WHERE a * 10 EQ b                                        => y,2,y,20 y,3,z,30
      /JOIN l r WHERE (a * 10 EQ b) AND (r.k EQ l.k) /STABLE             => y,2,y,20
      /JOIN UNORDERED l r                                                => y,2,z,30 y,2,y,20 x,1,z,30 x,1,y,20 y,3,z,30 y,3,y,20
      """)
  void writesEveryFieldOfTheLeftThenOfTheRight(String action, String rows) {
    assertThat(String.join(" ", jobs.run(LEFT + RIGHT + action))).isEqualTo(rows);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      /JOIN l rr WHERE l.k EQ r.k                 => no input is called rr; did you mean r?
      /JOIN l other WHERE l.k EQ r.k              => the inputs are l and r
      /JOIN l l WHERE l.k EQ r.k                  => both sides are l; the other input is r
      /JOIN l r WHERE k EQ k                      => both of these are of r
      /JOIN l r WHERE l.k GT r.k                  => matches keys with EQ
      /JOIN l r WHERE l.k EQ r.k OR a EQ b        => matches keys with EQ
      /JOIN l r WHERE l.k EQ r.k AND a EQ 1       => put any other test in an /INCLUDE
      /JOIN l r WHERE a + b EQ b                  => compares a value of l with one of r
      /JOIN ONLY l r WHERE l.k EQ r.k             => needs LEFT_OUTER, RIGHT_OUTER or FULL_OUTER
      /JOIN INNER FULL_OUTER l r WHERE l.k EQ r.k => this one is INNER already
      /JOIN UNORDERED l r WHERE l.k EQ r.k        => takes no WHERE
      /JOIN l r WHERE l.k EQ r.k /KEY=a           => /KEY needs /SORT
      /INFILE=c /FIELD=(c) /JOIN l r WHERE l.k EQ r.k        => a job joins two inputs
      /INREC /FIELD=(n=a) /JOIN l r WHERE n EQ b  => derive a key in its /INFILE section
      """)
  void explainsWhatAJoinCannotBe(String action, String message) {
    assertThat(jobs.errors(LEFT + RIGHT + action)).singleElement().asString().contains(message);
  }

  @Test
  void explainsInputsThatCannotBeJoined() {
    assertThat(jobs.errors(LEFT + "/JOIN UNORDERED l l"))
        .singleElement()
        .asString()
        .contains("needs two /INFILE");
    assertThat(jobs.errors(LEFT + LEFT + "/JOIN UNORDERED l l"))
        .singleElement()
        .asString()
        .contains("its own /ALIAS");
    assertThat(jobs.errors(LEFT + "/INFILE=r.txt /JOIN UNORDERED l r"))
        .singleElement()
        .asString()
        .contains("has no /FIELD");
    assertThat(jobs.errors((LEFT + RIGHT).replaceAll("(.)\\.txt", "stdin /ALIAS=$1") + JOIN))
        .containsExactly("only one side of a join can read stdin");
  }

  @Test
  void takesASharedNameFromTheLaterInputWhicheverSideThatIs() {
    assertThat(
            jobs.run(
                LEFT
                    + RIGHT
                    + "/JOIN FULL_OUTER ONLY r l WHERE l.k EQ r.k\n"
                    + OUT
                    + "/FIELD=(k) /FIELD=(a)"))
        .containsExactly(",1", "z,");
  }

  @Test
  void joinsAFileToItself() {
    jobs.file("l.txt", "ann,\nbob,ann\ncy,bob\n");

    assertThat(
            jobs.run(
                LEFT
                    + LEFT
                    + "/ALIAS=boss /JOIN l boss WHERE l.a EQ boss.k\n"
                    + OUT
                    + "/FIELD=(l.k) /FIELD=(boss.a)"))
        .containsExactly("bob,", "cy,ann");
  }

  @Test
  void joinsEmptyInputs() {
    assertThat(jobs.file("r.txt", "").run(LEFT + RIGHT + FULL))
        .containsExactly("x,1,,", "y,2,,", "y,3,,");
    assertThat(jobs.file("l.txt", "").run(LEFT + RIGHT + FULL)).isEmpty();
  }

  @Test
  void givesAMissingSideBlanksInFixedTextAndMatchesNoBlankKey() {
    jobs.file("l.txt", "a 1\n  2\n").file("r.txt", "b 3\n  4\n");
    String fields = " /FIELD=(k, SIZE=2) /FIELD=(n, SIZE=1, NUMERIC)\n";

    assertThat(
            jobs.run(
                "/INFILE=l.txt"
                    + fields
                    + "/INFILE=r.txt"
                    + fields
                    + FULL
                    + OUT
                    + "/FIELD=(l.k) /FIELD=(l.n) /FIELD=(r.k) /FIELD=(r.n)"))
        .containsExactly("  ,2,  ,", "  ,,  ,4", "a ,1,  ,", "  ,,b ,3");
  }

  @Test
  void keepsFixedColumnsInTheirPlaces() {
    jobs.file("l.txt", "a  1\nb 22\n").file("r.txt", " b x\n c y\n");
    String script =
"""
/INFILE=l.txt /FIELD=(k, SIZE=1) /FIELD=(n, POS=3, SIZE=2, NUMERIC)
/INFILE=r.txt /FIELD=(k, POS=2, SIZE=1) /FIELD=(t, POS=4, SIZE=1)
""";

    assertThat(jobs.run(script + FULL)).containsExactly("a  1    ", "b 22 b x", "     c y");
  }

  @Test
  void buildsInrecFromTheJoinedRows() {
    String inrec = "/INREC /FIELD=(l.k) /FIELD=(b) /FIELD=(sum=a + b) /OMIT WHERE a EQ 2\n";

    assertThat(
            jobs.run(LEFT + RIGHT + inrec + FULL + OUT + "/FIELD=(l.k) /FIELD=(r.b) /FIELD=(sum)"))
        .containsExactly("x,,1", "y,20,23", ",30,30");
  }

  @Test
  void joinsStoresAndNamesASharedFieldAfterItsInput() {
    jobs.file("l.json", "[{\"k\": 1, \"a\": true}, {\"k\": 2.0, \"a\": \"no\"}]")
        .file("r.txt", "2,x\n3,y\n");

    assertThat(
            jobs.run(
                "/INFILE=l.json /PROCESS=JSON /FIELD=(k, NUMERIC) /FIELD=(a)\n"
                    + RIGHT
                    + FULL
                    + "/OUTFILE=o.jsonl /PROCESS=JSON"))
        .isEmpty();
    assertThat(jobs.read("o.jsonl"))
        .isEqualToNormalizingNewlines(
"""
{"l_k":1,"a":true,"k":null,"b":null}
{"l_k":2.0,"a":"no","k":"2","b":"x"}
{"l_k":null,"a":null,"k":"3","b":"y"}
""");
  }

  @Test
  void feedsAggregatesAndCounters() {
    String summary = OUT + "/FIELD=(l.k) /FIELD=(total) /SUM total FROM (a * b) BREAK l.k\n";

    assertThat(jobs.run(LEFT + RIGHT + JOIN + OUT + "/FIELD=(SEQUENCER)\n" + summary))
        .containsExactly("1", "2", "y,100");
  }

  @Test
  void countsWhatItFound() {
    jobs.run(LEFT + RIGHT + "/JOIN LEFT_OUTER l r WHERE l.k EQ r.k");

    assertThat(jobs.notes())
        .contains(
            "join           4 found, 1 filtered, 0 rejected, 3 passed",
            "output stdout  3 received, 0 filtered, 0 rejected, 3 written",
            "the join found 2 pairs, and no match for 1 of l and 1 of r");
  }

  @Test
  void namesTheRecordThatIsBad() {
    jobs.file("r.txt", "z,0\nx,0\ny,oops\n");
    String script = LEFT + RIGHT + JOIN + OUT;

    assertThat(jobs.failure(script + "/FIELD=(n=a * b)"))
        .isEqualTo("r.txt:3: field b: \"oops\" is not a number");
    assertThat(jobs.failure(script + "/FIELD=(n=l.k * 2)")).startsWith("l.txt:2: field k:");
    assertThat(jobs.failure(script + "/FIELD=(n=a / b)"))
        .startsWith("l.txt:2 with r.txt:2: field n:");
    assertThat(jobs.failure(LEFT + RIGHT + "/JOIN l r WHERE a + 0 EQ b"))
        .startsWith("r.txt:3: field b:");
  }

  @Test
  void rejectsARecordOnceIntoItsOwnFile() {
    jobs.file("l.txt", "x,bad\ny,1\ny,2\nz,3\n")
        .file("r.txt", "w,alone\nx,1\nx,2\ny,oops\ny,5\nz,6\n");

    assertThat(
            jobs.run(
                LEFT
                    + "/REJECT=l.bad\n"
                    + RIGHT
                    + "/REJECT=r.bad\n"
                    + FULL
                    + OUT
                    + "/FIELD=(n=a * b)"))
        .containsExactly("5", "10", "18");
    assertThat(jobs.read("l.bad")).isEqualTo("x,bad\n");
    assertThat(jobs.read("r.bad")).isEqualTo("w,alone\ny,oops\n");
    assertThat(jobs.notes())
        .contains(
            "input  l.txt   4 read, 0 filtered, 1 rejected, 3 passed; rejects in l.bad",
            "input  r.txt   6 read, 0 filtered, 2 rejected, 4 passed; rejects in r.bad",
            "join           8 found, 0 filtered, 5 rejected, 3 passed",
            "output stdout  3 received, 0 filtered, 0 rejected, 3 written");
  }

  @Test
  void takesAKeyThatMatchesAPersonalOneForPersonal() {
    String inputs = LEFT.replace("(a,", "(a, PERSONAL,") + RIGHT + "/FIELD=(tidy=trim(b))\n";

    assertThat(jobs.errors(inputs + JOIN + OUT + "/FIELD=(b)")).isEmpty();
    assertThat(jobs.errors(inputs + JOIN)).singleElement().asString().contains("personal field a");
    assertThat(jobs.errors(inputs + "/JOIN l r WHERE tidy EQ a\n" + OUT + "/FIELD=(b)"))
        .singleElement()
        .asString()
        .startsWith("personal field a reaches the target unprotected (a -> /JOIN -> b)");
    assertThat(jobs.errors(inputs + "/JOIN l r WHERE b EQ replace_chars(a)\n" + OUT + "/FIELD=(b)"))
        .isEmpty();
  }

  @Test
  void keepsAMatchedPersonalKeyOutOfMessages() {
    String script =
        LEFT.replace("(k,", "(k, PERSONAL, NUMERIC,") + RIGHT + JOIN + OUT + "/FIELD=(b)";

    assertThat(jobs.file("l.txt", "1,2\n").failure(script))
        .isEqualTo("r.txt:1: field k: the value is not a number");
  }

  @Test
  void explainsAValueByTheRecordsOfItsOwnPair() {
    Preview preview = jobs.preview(LEFT + RIGHT + FULL + OUT + "/FIELD=(a) /FIELD=(n=b * a)");
    Table target = preview.tables().getLast();
    Explanation product = preview.explain(target, 1, 1);

    assertThat(target.rows())
        .extracting(row -> row.file() + ":" + row.line())
        .containsExactly("l.txt:2", "l.txt:1", "l.txt:3", "r.txt:1");
    assertThat(product.steps())
        .extracting(step -> step.label() + "=" + step.value())
        .containsExactly("b=20", "a=2", "b * a=40", "n=40");
    assertThat(product.file() + ":" + product.line() + " " + product.record())
        .isEqualTo("r.txt:2 y,20");
    assertThat(preview.explain(target, 1, 0).record()).isEqualTo("y,2");
    assertThat(preview.explain(target, 3, 0).record()).isEqualTo("z,30");
  }

  @Test
  void stopsInTheMiddleOfAHugeKeyWhenCancelled() {
    jobs.file("l.txt", "k,1\n".repeat(200_000)).file("r.txt", "k,2\n".repeat(200_000));
    JobRun run = jobs.prepare(LEFT + RIGHT + JOIN + "/OUTFILE=never.txt /FIELD=(a) /OUTCOLLECT=1");
    CompletableFuture<Summary> result = CompletableFuture.supplyAsync(run::execute);
    while (!result.isDone()
        && (run.progress().phase() != Progress.Phase.WRITING || run.progress().done() == 0)) {
      Thread.yield();
    }
    run.cancel();

    assertThat(result)
        .failsWithin(Duration.ofMinutes(1))
        .withThrowableThat()
        .withMessageContaining("cancelled");
    assertThat(folder.resolve("never.txt")).doesNotExist();
  }
}
