package org.sluice.acceptance;

import static org.junit.jupiter.api.Named.named;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs {@code tests/cases}. {@code -Dcases=WORD} picks those with a word in their file or name. */
class CasesTest {
  @BeforeAll
  static void install() throws Exception {
    Product.install();
  }

  static List<Named<Case>> cases() throws IOException {
    String word = System.getProperty("cases", "");
    var cases = new ArrayList<Named<Case>>();
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(Product.ROOT.resolve("tests/cases"), "*.cases")) {
      for (Path file : files) {
        for (Case each : Case.parseAll(Files.readString(file))) {
          cases.add(named(file.getFileName() + ": " + each.name(), each));
        }
      }
    }
    return cases.stream().filter(each -> each.getName().contains(word)).toList();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void passes(Case tested, @TempDir Path folder) throws Exception {
    Files.createDirectory(folder.resolve(".home"));
    try {
      for (Step step : tested.steps()) {
        step.perform(folder);
      }
    } catch (AssertionError e) {
      // Maven's summary shows only a test's number.
      throw new AssertionError(tested.name() + "\n" + e.getMessage(), e);
    }
  }
}
