package org.sluice.jobs.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each limit is refused by name, before the input has filled a small heap. */
class SmallHeapTest {
  @TempDir static Path folder;

  @BeforeAll
  static void readAllInOneProcess() throws IOException, InterruptedException {
    for (Excess excess : Excess.values()) {
      excess.content.write(
          Files.createDirectory(folder.resolve(excess.name())).resolve(excess.file));
    }
    Path log = folder.resolve("log");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx128m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Refusals.class.getName(),
                folder.toString())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    int status = process.waitFor();
    assertThat(status).as(Files.readString(log)).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void namesTheLimit(Excess excess) {
    Path own = folder.resolve(excess.name());

    assertThat(own.resolve(Refusals.OF_RUN)).content().contains(excess.refusal);
    if (excess.isSource()) {
      assertThat(own.resolve(Refusals.OF_DISCOVERY)).content().contains(excess.refusal);
    }
  }
}
