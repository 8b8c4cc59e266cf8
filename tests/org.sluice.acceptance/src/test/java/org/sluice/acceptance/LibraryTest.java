package org.sluice.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the example of a program that uses Sluice as a library. */
class LibraryTest {
  @Test
  void theExampleCompilesAndRunsAJob(@TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve("in.txt"), "b\na\n");
    Files.writeString(folder.resolve("job.scl"), "/INFILE=in.txt /OUTFILE=out.txt");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String jar = Product.ROOT.resolve("bundles/org.sluice.cli/target/sluice.jar").toString();
    String example = Product.ROOT.resolve("examples/library/RunJob.java").toString();

    Outcome outcome =
        Outcome.of(Product.process(folder, java, "-cp", jar, example, "job.scl")).assertStatus(0);

    assertThat(outcome.out()).contains("2 written");
    assertThat(folder.resolve("out.txt")).hasContent("a\nb\n");
  }
}
