package org.sluice.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratedRecordsTest {
  @TempDir Path folder;

  @Test
  void makesAHundredUnlessTold() {
    assertThat(new Jobs(folder).run("/INFILE=none /PROCESS=RANDOM /FIELD=(n=SEQUENCER) /REPORT"))
        .hasSize(100)
        .startsWith("1", "2")
        .endsWith("100");
  }

  @Test
  void countsThoseThatPass() {
    String script =
        "/INFILE=none /PROCESS=RANDOM /INCOLLECT=2 /FIELD=(n=SEQUENCER) /INCLUDE WHERE mod(n, 900000) EQ 0 /REPORT";

    assertThat(new Jobs(folder).run(script)).containsExactly("900000", "1800000");
  }

  @Test
  void stopsWhenNonePass() {
    String script =
        "/INFILE=none /PROCESS=RANDOM /FIELD=(n=SEQUENCER) /INCLUDE WHERE n EQ 0 /REPORT";

    assertThat(new Jobs(folder).failure(script)).contains("passed none of a million");
  }
}
