package org.sluice.flow.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovedScriptTest {
  private static final String JOB =
      """
      /INFILE=in/*.txt # all of them
      /SPECIFICATION=in.ddf
      /OUTFILE=out.txt
      """;

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          /p/job.scl, /p/new.scl,     /p/new.scl,     in/*.txt,    in.ddf,    out.txt
          /p/job.scl, /p/sub/job.scl, /p/sub/job.scl, ../in/*.txt, ../in.ddf, ../out.txt
          /p,         /q/r,           /q/r/job.scl,   in/*.txt,    in.ddf,    out.txt
          /p/in.ddf,  /p/l/a.ddf,     /p/job.scl,     in/*.txt,    l/a.ddf,   out.txt
          /p/out.txt, /p/kept.txt,    /p/job.scl,     in/*.txt,    in.ddf,    out.txt
          """)
  void aJobKeepsItsFilesButDoesNotChaseAResult(
      Path from, Path to, Path script, String source, String layout, String target) {
    String updated =
        MovedScript.updated(
            script, JOB, new Moves(Map.of(from, to)), _ -> "/FIELD=(a, POS=1, SEP=\",\")");

    assertThat(updated)
        .isEqualTo(
            JOB.replace("in/*.txt", source).replace("in.ddf", layout).replace("out.txt", target));
  }
}
