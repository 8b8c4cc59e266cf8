package org.sluice.acceptance;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs {@code tests/cases}. */
class CasesTest {
  @BeforeAll
  static void install() throws Exception {
    Product.install();
  }

  static List<Case> cases() throws IOException {
    return Case.chosenIn("tests/cases");
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void passes(Case tested, @TempDir Path folder) throws Exception {
    tested.perform(folder, Product.LAUNCHER);
  }
}
