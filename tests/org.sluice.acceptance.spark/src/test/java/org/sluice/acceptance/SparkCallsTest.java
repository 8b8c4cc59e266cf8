package org.sluice.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs {@code tests/cases/spark}, in which the real launcher starts Spark. */
class SparkCallsTest {
  @BeforeAll
  static void install() throws Exception {
    Spark.install();
  }

  static List<Case> cases() throws IOException {
    return Case.chosenIn("tests/cases/spark");
  }

  @ParameterizedTest(name = "{0}", allowZeroInvocations = true)
  @MethodSource("cases")
  void passes(Case tested, @TempDir Path folder) throws Exception {
    Files.createSymbolicLink(folder.resolve("spark"), Spark.HOME);
    Files.createSymbolicLink(folder.resolve("sluice-spark.jar"), Spark.JAR);
    tested.perform(folder, Product.LAUNCHER);
  }

  /**
   * Spark's libraries come first on a class path, so any of ours by the same name would be lost.
   */
  @Test
  void theJarSharesNoClassWithSpark() throws IOException {
    Set<String> ours = classesIn(Spark.JAR);
    try (Stream<Path> files = Files.list(Spark.HOME.resolve("jars"))) {
      List<Path> jars = files.toList();
      assertThat(jars).isNotEmpty();
      for (Path jar : jars) {
        assertThat(classesIn(jar).stream().filter(ours::contains)).as("%s", jar).isEmpty();
      }
    }
  }

  private static Set<String> classesIn(Path jar) throws IOException {
    try (var zip = new ZipFile(jar.toFile())) {
      return zip.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.endsWith(".class") && !name.startsWith("META-INF/"))
          .collect(Collectors.toSet());
    }
  }
}
