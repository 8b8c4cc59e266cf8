package org.sluice.flow.diagram;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The project's examples. */
final class Examples {
  private Examples() {}

  static List<Path> named(Predicate<Path> wanted) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("../../examples"))) {

      return files.filter(wanted).sorted().toList();
    }
  }
}
