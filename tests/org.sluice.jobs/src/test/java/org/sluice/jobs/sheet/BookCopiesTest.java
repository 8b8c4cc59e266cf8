package org.sluice.jobs.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.jobs.Jobs;

class BookCopiesTest {
  @Test
  void aRunRemovesTheCopiesOfDeadProcessesAndItsOwn(@TempDir Path folder) {
    String living = "sluice-book-" + ProcessHandle.current().pid() + "-1.tmp";
    String dead = "sluice-book-" + Integer.MAX_VALUE + "-1.tmp";
    Jobs jobs = new Jobs(folder).file("in", "Ida\n").file(living, "").file(dead, "");
    jobs.run("/INFILE=in /FIELD=(name) /OUTFILE=book.gz /PROCESS=XLSX");

    assertThat(jobs.run("/INFILE=book.gz /PROCESS=XLSX /FIELD=(name) /OUTFILE=stdout"))
        .containsExactly("Ida");
    assertThat(folder.toFile().list((_, name) -> name.startsWith("sluice-book-")))
        .containsExactly(living);
  }
}
