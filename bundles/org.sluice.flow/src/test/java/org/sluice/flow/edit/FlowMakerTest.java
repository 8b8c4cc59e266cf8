package org.sluice.flow.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlowMakerTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /OUTFILE=sub/../made.txt | /INFILE=made.txt | true
          /OUTFILE=made.txt | /INFILE=m?de.* | true
          /OUTFILE=sub/made.txt | /INFILE=*.txt | false
          /OUTFILE=stdout | /INFILE=stdin | false
          /REJECT=made.txt | /INFILE=made.txt | true
          /OUTFILE=made.set | /INFILE=x @ /OUTFILE=y /FIELD=(b, POS=1, SET="made.set") | true
          /OUTFILE=made.set | /INFILE=x @ /OUTFILE=y /FIELD=(b=pseudonym(a, "made.set"), POS=1) | true
          /OUTFILE="T;DSN=shop" /PROCESS=ODBC /FIELD=(a) | /INFILE="t;DSN=Shop" /PROCESS=ODBC /FIELD=(a) | true
          /OUTFILE="T;DSN=shop" /PROCESS=ODBC /FIELD=(a) | /INFILE="T;DSN=other" /PROCESS=ODBC /FIELD=(a) | false
          """)
  void aWriterGoesBeforeItsReader(String writes, String reads, boolean feeds) throws Exception {
    Path writer = script("writer.scl", "/INFILE=source.dat @ " + writes);
    Path reader = script("reader.scl", reads);

    assertThat(FlowMaker.order(List.of(reader, writer), Map.of()))
        .isEqualTo(feeds ? List.of(writer, reader) : List.of(reader, writer));
  }

  @Test
  void aJobMayReplaceItsOwnSource() throws Exception {
    Path job = script("job.scl", "/INFILE=a.txt /OUTFILE=a.txt");

    assertThat(FlowMaker.order(List.of(job), Map.of())).containsExactly(job);
  }

  @Test
  void aPathOutOfALinkedFolderLeadsToItsFile() throws Exception {
    Path link =
        Files.createSymbolicLink(
            folder.resolve("link"), Files.createDirectories(folder.resolve("far/away")));
    Path job = script("job.scl", "");
    Path flow = link.resolve("all.flow");

    assertThat(FlowPaths.resolve(flow, FlowPaths.of(flow, job)).toRealPath())
        .isEqualTo(job.toRealPath());
  }

  private Path script(String name, String text) throws IOException {
    return Files.writeString(
        folder.resolve(name), text.replace("@", "/FIELD=(a, POS=1, SEP=\",\")"));
  }
}
