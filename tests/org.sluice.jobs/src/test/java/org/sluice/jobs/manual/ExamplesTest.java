package org.sluice.jobs.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sluice.lang.editor.Formatter;
import org.sluice.lang.source.FileKind;

class ExamplesTest {
  static List<Path> scripts() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("../../examples"))) {
      return files.filter(file -> FileKind.isJob(file) || FileKind.isFragment(file)).toList();
    }
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void hasTheStandardLayout(Path script) throws IOException {
    String text = Files.readString(script);

    assertThat(text).isEqualTo(Formatter.format(text));
  }
}
