package org.sluice.jobs.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the inputs that fuzzing starts from, among which are all that it has found. */
class FindingsTest {
  static List<Path> inputs() throws Exception {
    try (Stream<Path> files = Files.walk(Path.of("src/test/fuzz"))) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("inputs")
  void givesAResultOrALocatedMessage(Path input, @TempDir Path folder) throws IOException {
    String subject = input.getParent().getFileName().toString();

    Subject.valueOf(subject.toUpperCase(Locale.ROOT)).tryInput(Files.readAllBytes(input), folder);
  }
}
