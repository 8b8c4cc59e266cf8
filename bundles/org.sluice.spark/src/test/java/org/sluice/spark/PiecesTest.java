package org.sluice.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files are cut anywhere, and read as if they were not. */
class PiecesTest {
  private static final String COPY =
      "/REPORT /OUTFILE=out /PROCESS=CSV /FIELD=(SEQUENCER) /FIELD=(note)";
  private static final String CSV = "/INFILE=in.csv /PROCESS=CSV\n" + Sales.FIELDS;
  private static final String JSON = "/INFILE=in.jsonl /PROCESS=JSON /FIELD=(id) /FIELD=(note)\n";

  private Twins twins;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    twins = new Twins(folder);
  }

  @Test
  void cutsInsideQuotesAndRecordsThatSpanPieces() throws IOException {
    twins.file("in.csv", "\uFEFF" + new Sales(1, 30).csv() + "31,Oslo,1,\"no\nend\"");

    twins.succeedAlike(CSV + COPY, 23);
  }

  @Test
  void strayQuotesSwallowNoRecord() throws IOException {
    String sound = new Sales(2, 20).lines();
    twins.file("in.csv", "id,city,qty,note\n" + (sound + "7,\"Oslo,1,x\n").repeat(3) + sound);

    Site.Outcome outcome = twins.succeedAlike(CSV + "/REJECT=bad\n" + COPY, 150);

    assertThat(outcome.files().get("bad")).hasLineCount(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-16", "IBM037"})
  void readsOtherCharsets(String charset) throws IOException {
    twins.file("in.csv", new Sales(3, 100).csv().getBytes(charset));

    twins.succeedAlike(CSV + "/CHARSET=" + charset + " /SORT /KEY=city /OUTFILE=out", 500);
  }

  @Test
  void cutsAtBareReturnsAndBetweenRecordsOfALength() throws IOException {
    twins.file("in.txt", new Sales(4, 100).lines().replace('\n', '\r'));
    twins.succeedAlike("/INFILE=in.txt /INSKIP=40\n" + Sales.FIELDS + COPY, 400);

    twins.succeedAlike(
        "/INFILE=in.txt /LENGTH=7 /CHARSET=ISO-8859-1 /INSKIP=70 /REJECT=bad"
            + " /FIELD=(note, POSITION=2, SIZE=3)\n"
            + COPY,
        400);
  }

  @Test
  void readsManyFilesAndAPipeAsOneStream() throws IOException {
    for (String name : List.of("in/a.csv", "in/b.csv.gz", "stdin")) {
      twins.file(name, new Sales(name.length(), 90).csv());
    }
    twins.file("in/0.csv", "");

    twins.succeedAlike(
        "/INFILE=(in/*, stdin) /PROCESS=CSV /INSKIP=3\n" + Sales.FIELDS + "/SORT /KEY=city", 900);
  }

  @Test
  void refusesFilesWhoseHeadersDiffer() throws IOException {
    twins.file("a.csv", "a,b\n1,2\n".repeat(30)).file("b.csv", "a,c\n1,2\n");

    Site.Outcome outcome =
        twins.agreeOn("/INFILE=*.csv /PROCESS=CSV /HEADER=1 /REPORT /OUTFILE=out", 90);

    assertThat(outcome.said().getLast()).startsWith("b.csv: its columns are not those of a.csv");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "/INSKIP_LAST=1", "/INSKIP_LAST=99", "/INSKIP=200", "/INCOLLECT=0"})
  void knowsTheEndsOfAFile(String rule) throws IOException {
    twins.file("in.txt", new Sales(5, 60).lines() + "Total,,9,\n");

    twins.succeedAlike("/INFILE=in.txt " + rule + "\n" + Sales.FIELDS + COPY, 200);
  }

  @Test
  void cutsJsonOnlyWhereALineStartsARecord() throws IOException {
    String lines = new Sales(6, 20).jsonLines();
    twins.file(
        "in.jsonl", lines + "{\"id\": 1,\n\"note\": 2}, {\"id\": 3\n}".repeat(20) + "\n" + lines);
    twins.succeedAlike(JSON + COPY, 300);

    twins.file("in.jsonl", "[" + lines.strip().replace("}\n", "},\n") + "]");
    twins.succeedAlike(JSON + COPY, 300);
  }

  @Test
  void judgesAJsonPathByTheWholeFile() throws IOException {
    String without = "{\"id\": 1}\n".repeat(50);
    twins.file("in.jsonl", without + "{\"note\": 1}\n" + "{\"other\": 1}\n".repeat(50));
    assertThat(twins.succeedAlike(JSON + COPY, 200).said())
        .noneMatch(line -> line.contains("NULL"));

    twins.file("in.jsonl", without);
    assertThat(twins.succeedAlike(JSON + COPY, 200).said()).anyMatch(line -> line.contains("NULL"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/REPORT /OUTFILE=out /FIELD=(twice=qty * 2)",
        "/SORT /KEY=city /OUTFILE=out /FIELD=(SEQUENCER) /FIELD=(twice=qty * 2)",
        "/REJECT=bad /MAXREJECT=3 /SORT /KEY=qty /OUTFILE=out",
        "/REJECT=bad /MAXREJECT=1% /SORT /KEY=qty /OUTFILE=out",
        "/CHECK /KEY=city",
        "/MERGE /KEY=note /OUTFILE=out"
      })
  void failsAtTheSameRecordAndChangesNothing(String rest) throws IOException {
    String csv = new Sales(7, 200).csv() + new Sales(8, 100).withBad(0.2).lines();
    twins.file("in.csv", csv).file("out", "old");

    Site.Outcome outcome = twins.agreeOn(CSV + rest, 900);

    assertThat(outcome.failed()).isTrue();
    assertThat(outcome.said().getLast()).matches("(?s)in.csv:\\d+: .*");
    assertThat(outcome.files())
        .containsOnlyKeys("in.csv", "out", "stdout")
        .containsEntry("out", "old");
  }

  @Test
  void rejectsWhatANumberMakesBadOneByOne() throws IOException {
    twins.file("in.txt", "1\n".repeat(5) + "2\n".repeat(5) + "0\n".repeat(30));

    Site.Outcome outcome =
        twins.succeedAlike(
            "/INFILE=in.txt /FIELD=(n, TYPE=WHOLE_NUMBER) /REPORT"
                + " /OUTFILE=out /REJECT=bad /FIELD=(x=1 / (SEQUENCER - n - 2))",
            10);

    assertThat(outcome.files()).containsEntry("bad", "1\n".repeat(3) + "2\n".repeat(4));
  }

  @Test
  void settlesGuessesThatRestOnEachOther() throws IOException {
    twins.file("in.txt", new Sales(9, 600).lines());

    twins.succeedAlike(
        "/SEED=s /INFILE=in.txt\n"
            + Sales.FIELDS
            + """
              /INCLUDE WHERE city
            /INREC /FIELD=(id) /FIELD=(n=SEQUENCER) /INCLUDE WHERE mod(n + id, 3) NE 0
            /REPORT
            /OUTFILE=out /PROCESS=CSV /OUTSKIP=5
              /FIELD=(coin, SET={a, b, c}) /FIELD=(SEQUENCER) /FIELD=(n) /OMIT WHERE coin EQ "a"
            """,
        700);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/REPORT", "/INCLUDE WHERE n LT 30 /SORT /KEY=n /KEY=word"})
  void generatesTheSameRecords(String rest) throws IOException {
    Site.Outcome outcome =
        twins.succeedAlike(
            """
            /SEED=s /INFILE=none /PROCESS=RANDOM /INCOLLECT=200
              /FIELD=(id, ROWID="5,2", POSITION=1, SEPARATOR=",")
              /FIELD=(n, SET={[1,100]}, TYPE=WHOLE_NUMBER, POSITION=2, SEPARATOR=",")
              /FIELD=(word, SET={a, b, c} SELECT=SUFFIX, POSITION=3, SEPARATOR=",")
            """
                + rest,
            6000);

    assertThat(outcome.files().get("stdout")).hasLineCount(200);
  }

  @Test
  void stopsGeneratingWhatNeverPasses() throws IOException {
    Site.Outcome outcome =
        twins.agreeOn(
            "/INFILE=none /PROCESS=RANDOM /FIELD=(n, SET={1, 2}) /INCLUDE WHERE n EQ \"3\" /REPORT",
            30_000_000);

    assertThat(outcome.said().getLast()).contains("none of a million");
  }
}
