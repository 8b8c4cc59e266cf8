package org.sluice.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What folders and URLs stand for. */
class NamesTest {
  private static final String CSV = " /PROCESS=CSV /FIELD=(id) /FIELD=(note)\n";
  private static final String ROWS = "id,note\n" + "1,\"a\nb\"\n22,plain\n".repeat(300);

  @TempDir Path folder;
  private Site site;

  @BeforeEach
  void start() throws IOException {
    site = new Site(folder).file("in.csv", ROWS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"out.csv/", "out.csv.gz/"})
  void readsAFolderOfPartsAsOneFile(String name) throws IOException {
    run("/INFILE=in.csv" + CSV + "/REPORT /OUTFILE=" + url(name) + CSV);
    assertThat(folder.resolve(name).toFile().list()).hasSizeGreaterThan(3);
    String copy =
        " /HEADER=1" + CSV + "/REPORT /OUTFILE=stdout /PROCESS=CSV /FIELD=(out.id) /FIELD=(note)";

    assertThat(site.runHere("/INFILE=" + name + copy).files()).containsEntry("stdout", ROWS);
    assertThat(run("/INFILE=" + name + copy).files()).containsEntry("stdout", ROWS);
    assertThat(run("/INFILE=" + url(name) + copy).files()).containsEntry("stdout", ROWS);
  }

  @Test
  void refusesAFolderThatIsNotAllItsParts() throws IOException {
    site.file("gap/part-000000", "a\n").file("gap/part-000002", "c\n");
    site.file("more/part-000000", "a\n").file("more/notes", "b\n");

    assertThat(site.runHere("/INFILE=gap/").said())
        .containsExactly("gap/: cannot read: part-000001 is missing");
    assertThat(site.runHere("/INFILE=more/").said().getLast()).contains("it is a folder");
  }

  @Test
  void aRejectFileAtAUrlDoesNotReplaceTheInput() throws IOException {
    Site.Outcome outcome = run("/INFILE=in.csv /REJECT=" + url("in.csv") + CSV);

    assertThat(outcome.said())
        .endsWith(url("in.csv") + " cannot be both a reject file and an input");
    assertThat(outcome.files()).containsEntry("in.csv", ROWS);
  }

  @Test
  void aUrlAndAPathAreOneTarget() throws IOException {
    String script = "/INFILE=in.csv /REPORT /OUTFILE=out /OUTCOLLECT=1 /OUTFILE=";
    Site.Outcome plain = site.runHere(script + "./out");
    Files.deleteIfExists(folder.resolve("out"));

    Site.Outcome outcome = run(script + url("out"));

    assertThat(outcome.failed()).isEqualTo(plain.failed());
    assertThat(outcome.files()).isEqualTo(plain.files());
  }

  @Test
  void aUrlDoesNotReplaceAPipe() throws IOException, InterruptedException {
    Path pipe = folder.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();

    Site.Outcome outcome =
        new Site(folder.resolve("job"))
            .file("in", "a\n")
            .runOn(LocalSpark.withPiecesOf(900), "/INFILE=in /OUTFILE=" + url("pipe"));

    assertThat(outcome.said().getLast()).endsWith("must be named by its plain path");
    assertThat(Files.isRegularFile(pipe)).isFalse();
  }

  @Test
  void namesAUrlThatLacksASlash() throws IOException {
    assertThat(run("/INFILE=file://in.csv").said().getLast())
        .startsWith("file://in.csv: cannot reach its file system")
        .contains("file:///");
  }

  @Test
  void refusesAPasswordWithoutShowingIt() throws IOException {
    String script = "/INFILE=\"none://ann:secret@localhost/in.csv\"";
    String refusal =
        "none://ann@localhost/in.csv: a file's URL may hold no password; give it in Hadoop's configuration";

    assertThat(run(script).said()).containsExactly(refusal);
    assertThat(site.runHere(script).said()).containsExactly(refusal);
  }

  private Site.Outcome run(String script) throws IOException {
    return site.runOn(LocalSpark.withPiecesOf(900), script);
  }

  private String url(String name) {
    return "file://" + folder + "/" + name;
  }
}
