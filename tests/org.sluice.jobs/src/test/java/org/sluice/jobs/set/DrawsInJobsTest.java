package org.sluice.jobs.set;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.sluice.jobs.set.DrawsTest.generate;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.engine.preview.Explanation;
import org.sluice.engine.preview.Preview;
import org.sluice.engine.preview.Table;
import org.sluice.jobs.Jobs;

/** Draws among the other things that a job does, over many batches and threads. */
class DrawsInJobsTest {
  private static final int RECORDS = 40_000;
  private static final String INPUT =
      "/SEED=test /INFILE=in.txt /FIELD_PREDICATE=(SEP=\",\", POS=1) /FIELD=(id, WHOLE) /FIELD=(k) /FIELD=(qty, WHOLE) ";
  private static final String OUTPUT =
      " /OUTFILE=stdout /FIELD_PREDICATE=(SEP=\",\", POS=1) /FIELD=(id) ";

  @TempDir Path folder;
  private Jobs jobs;

  @BeforeEach
  void writeFiles() {
    jobs =
        new Jobs(folder)
            .file("turns.set", "0\ta\n1\tx\n0\tb\n0\tc\n1\ty\n")
            .file("in.txt", input("1"));
  }

  @Test
  void aSeedGivesTheSameAfterASortWhateverTheThreadsAndMemory() {
    String script =
        INPUT
            + "/FIELD=(r, RANDOM) /SORT /KEY=r"
            + OUTPUT
            + "/FIELD=(u=uuid_gen()) /FIELD=(t, SET=turns.set [k] SELECT=SUFFIX)";

    assertThat(jobs.threads(1).run(script)).isEqualTo(jobs.threads(4).memory(1 << 20).run(script));
  }

  @Test
  void withoutASeedRunsDiffer() {
    String script = "/INFILE=x /PROCESS=RANDOM /FIELD=(u=uuid_gen()) /REPORT";

    assertThat(jobs.run(script)).doesNotContainAnyElementsOf(jobs.run(script));
  }

  @Test
  void anotherFieldOrLayoutOfTheScriptChangesNoValue() {
    List<String> alone = jobs.run(generate(100, "/FIELD=(b, ALPHA)"));

    assertThat(jobs.run("\n" + generate(100, "/FIELD=(a, DIGIT)\n/FIELD=(B, ALPHA)")))
        .map(line -> line.substring(line.indexOf('|') + 1))
        .isEqualTo(alone);
  }

  @Test
  void turnsFollowTheSortedOrderAndSkipWhatIsFilteredOrRejected() {
    jobs.file("in.txt", input("oops"));
    String script =
        INPUT
            + "/REJECT=bad.txt /SORT /KEY=(id, DESC)"
            + OUTPUT
            + "/FIELD=(t, SET=turns.set [k] SELECT=ALL) /FIELD=(n=qty + 1) /OMIT WHERE mod(id, 7) EQ 0";
    var expected = new ArrayList<String>();
    var turns = new int[2];
    for (int id = RECORDS; id > 0; id--) {
      String entries = id % 2 == 0 ? "abc" : "xy";
      if (id % 7 != 0 && !isOdd(id)) {
        expected.add(id + "," + entries.charAt(turns[id % 2]++ % entries.length()) + ",2");
      }
    }

    assertThat(jobs.run(script)).isEqualTo(expected);
  }

  @Test
  void aRejectedRecordChangesNoOtherRecordsRandomValue() {
    String script =
        INPUT + "/REJECT=bad.txt /REPORT" + OUTPUT + "/FIELD=(r, RANDOM) /FIELD=(n=qty + 1)";
    List<String> all = jobs.run(script);

    assertThat(jobs.file("in.txt", input("oops")).run(script))
        .isEqualTo(
            IntStream.rangeClosed(1, RECORDS)
                .filter(id -> !isOdd(id))
                .mapToObj(id -> all.get(id - 1))
                .toList());
  }

  @Test
  void aRecordThatItsOwnDrawSpoilsPassesThatDrawToNoOther() {
    String script =
        INPUT + "/REPORT" + OUTPUT + "/REJECT=bad.txt /FIELD=(r, SET={[0,199]}) /FIELD=(q=1 / r)";

    assertThat(jobs.run(script)).hasSizeBetween(RECORDS - 270, RECORDS - 130);
  }

  @Test
  void aLaterOutputSeesTheDrawOfAnEarlierOne() {
    jobs.run(
        INPUT
            + "/REPORT /OUTFILE=a.txt /FIELD=(id, POS=1, SEP=\",\") /FIELD=(lot, POS=2, SEP=\",\", SET={a, b})"
            + " /INCLUDE WHERE lot EQ \"a\" /OUTFILE=a.txt /FIELD=(id, POS=1, SEP=\",\")"
            + " /FIELD=(lot, POS=2, SEP=\",\") /INCLUDE WHERE lot EQ \"b\"");

    assertThat(
            jobs.read("a.txt")
                .lines()
                .map(line -> Integer.valueOf(line.substring(0, line.indexOf(',')))))
        .isEqualTo(IntStream.rangeClosed(1, RECORDS).boxed().toList());
  }

  @Test
  void rowFieldsShareTheirEntryAcrossAFilterAndASort() {
    String script =
        INPUT
            + "/FIELD=(first, SET=turns.set SELECT=ROW[1]) /OMIT WHERE mod(id, 3) EQ 0"
            + " /INREC /FIELD=(id) /FIELD=(first) /SORT /KEY=(id, DESC) /OUTFILE=stdout"
            + " /FIELD=(first, POS=1, SEP=\",\") /FIELD=(second, POS=2, SEP=\",\", SET=turns.set SELECT=ROW[2])";

    assertThat(Set.copyOf(jobs.run(script))).containsOnly("0,a", "0,b", "0,c", "1,x", "1,y");
  }

  @Test
  void rowFieldsShareTheirEntryAcrossAJoin() {
    String script =
        INPUT
            + "/FIELD=(first, SET=turns.set SELECT=ROW[1]) /INFILE=turns.set /FIELD=(key, POS=1, SEP=\"\\t\")"
            + " /JOIN in turns WHERE in.k EQ turns.key /OUTFILE=stdout"
            + " /FIELD=(first, POS=1, SEP=\",\") /FIELD=(second, POS=2, SEP=\",\", SET=turns.set SELECT=ROW[2])";

    assertThat(Set.copyOf(jobs.run(script))).containsOnly("0,a", "0,b", "0,c", "1,x", "1,y");
  }

  @Test
  void aSummaryLineLooksUpAndDraws() {
    String script =
        INPUT
            + "/SORT /KEY=k /OUTFILE=stdout /FIELD_PREDICATE=(SEP=\",\", POS=1) /COUNT n BREAK k"
            + " /FIELD=(t, SET=turns.set [k] SELECT=LAST) /FIELD=(n) /FIELD=(r=length(uuid_gen()))";

    assertThat(jobs.run(script)).containsExactly("c,20000,36", "y,20000,36");
  }

  @Test
  void aPreviewShowsTheValuesOfTheRun() {
    String script = INPUT + "/REPORT /OUTFILE=stdout /FIELD=(name=fake(\"name\"))";

    assertThat(jobs.preview(script).tables().getLast().rows())
        .map(row -> row.cells().getFirst().value())
        .isEqualTo(jobs.run(script).subList(0, 20));
  }

  @Test
  void whyThisValueShowsTheEntryOrTheDefault() {
    Preview preview =
        jobs.file("in.txt", "1,0,1\n2,0,1\n3,7,1\n")
            .preview(
                INPUT
                    + "/REPORT"
                    + OUTPUT
                    + "/FIELD=(t, SET=turns.set [k] SELECT=ALL DEFAULT=\"?\")");
    Table target = preview.tables().getLast();

    assertThat(preview.explain(target, 1, 1).steps())
        .map(Explanation.Step::label, Explanation.Step::value)
        .containsExactly(
            tuple("k", "0"), tuple("match 2 of 3 in turns.set", "0\tb"), tuple("t", "b"));
    assertThat(preview.explain(target, 2, 1).steps())
        .map(Explanation.Step::label, Explanation.Step::value)
        .containsExactly(
            tuple("k", "7"),
            tuple("no entry of turns.set matches, so DEFAULT", "?"),
            tuple("t", "?"));
  }

  @Test
  void aSetLargerThanMemoryGivesTheSameAnswers() {
    var random = new Random(1);
    jobs.file(
        "large.set",
        IntStream.range(0, 90_000)
            .mapToObj(
                i ->
                    (i % 3 == 0 ? 7 : random.nextInt(RECORDS))
                        + "\t"
                        + random.nextInt(9)
                        + "\tentry "
                        + i
                        + "\n")
            .collect(joining()));
    String script =
        INPUT
            + "/INCOLLECT=5000 /REPORT"
            + OUTPUT
            + "/FIELD=(a, SET=large.set [id]) /FIELD=(b, SET=large.set [id] SELECT=LAST)"
            + " /FIELD=(c, SET=large.set [id, 4] SEARCH=LT) /FIELD=(d, SET=large.set [7] SELECT=ALL)"
            + " /FIELD=(e, SET=large.set SELECT=ROW[3]) /FIELD=(f, SET=large.set [id] SEARCH=GE)";
    List<String> loaded = jobs.run(script);
    assertThat(jobs.notes()).noneMatch(note -> note.contains("did not fit"));

    assertThat(jobs.memory(1 << 20).run(script)).isEqualTo(loaded);
    assertThat(jobs.notes())
        .contains("large.set did not fit in --memory, and was read from a temporary file");
  }

  @Test
  void uniqueKeysAreFoundAmongManyPagesAndBesideAnEntryLongerThanOne() {
    String longValue = "x".repeat(3 << 20);
    IntFunction<String> valueOf = id -> id == 1001 ? longValue : "v".repeat(id % 300) + id;
    jobs.file(
        "odd.set",
        IntStream.range(0, 30_000)
            .map(i -> 2 * i + 1)
            .mapToObj(id -> id + "\t" + valueOf.apply(id) + "\n")
            .collect(joining()));
    jobs.file("ids.txt", IntStream.range(0, 60_000).mapToObj(id -> id + "\n").collect(joining()));

    List<String> found =
        jobs.run(
            "/INFILE=ids.txt /FIELD=(id) /REPORT /OUTFILE=stdout /FIELD=(v, SET=odd.set [id] DEFAULT=\"?\")");

    assertThat(found)
        .isEqualTo(
            IntStream.range(0, 60_000)
                .mapToObj(id -> id % 2 == 0 ? "?" : valueOf.apply(id))
                .toList());
  }

  /** One record in five hundred has a quantity of its own. */
  private static String input(String oddQuantity) {
    return IntStream.rangeClosed(1, RECORDS)
        .mapToObj(id -> id + "," + id % 2 + "," + (isOdd(id) ? oddQuantity : "1") + "\n")
        .collect(joining());
  }

  private static boolean isOdd(int id) {
    return id % 500 == 3;
  }
}
