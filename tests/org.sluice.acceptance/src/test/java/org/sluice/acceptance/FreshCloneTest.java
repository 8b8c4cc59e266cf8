package org.sluice.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows one clone through its first build and a rebuild, in unkind surroundings. */
class FreshCloneTest {
  private static final String BUILDING = "Building the Sluice command line";

  @TempDir Path folder;

  @Test
  void buildsOnceWhenMissingAndAgainWhenStale() throws Exception {
    Path clone = copySources(folder.resolve("my clöne"));
    Files.createSymbolicLink(folder.resolve("link"), clone.resolve("sluice"));
    Files.writeString(folder.resolve("tri é.scl"), "/INFILE=stdin /OUTFILE=stdout");

    Process first = startSorting("b\na\n");
    Process second = startSorting("d\nc\n");
    String messages = finish(first, "a\nb\n") + finish(second, "c\nd\n");
    assertThat(messages).containsOnlyOnce(BUILDING);
    assertThat(caches(clone)).as(messages).singleElement().satisfies(this::assertTrained);
    assertThat(clone.resolve("bundles/org.sluice.ui/target")).doesNotExist();

    Process running = startSorting("f\ne\n");
    assertThat(finish(startSorting("warm\n"), "warm\n")).isEmpty();

    Path source = clone.resolve("bundles/org.sluice.cli/src/main/java/org/sluice/cli/Version.java");
    Files.writeString(source, Files.readString(source).replace("\"Sluice ", "\"Edited "));
    Outcome rebuilt = Outcome.of(launcher("--version")).assertStatus(0);
    assertThat(rebuilt.out()).startsWith("Edited ");
    finish(running, "e\nf\n");

    Files.writeString(source, "not Java", StandardOpenOption.APPEND);
    Outcome broken = Outcome.of(launcher("--version")).assertStatus(1);
    assertThat(broken.out()).isEmpty();
    assertThat(broken.err()).contains("Version.java");
  }

  private ProcessBuilder launcher(String... arguments) {
    ProcessBuilder builder = Product.process(folder, "./link");
    builder.command().addAll(List.of(arguments));
    builder.environment().remove("SLUICE_NO_BUILD");
    builder.environment().put("LC_ALL", "C");
    return builder;
  }

  /** The job goes on until {@link #finish} closes its input. */
  private Process startSorting(String lines) throws IOException {
    Process process = launcher("run", "tri é.scl", "--quiet").start();
    Writer input = process.outputWriter();
    input.write(lines);
    input.flush();
    return process;
  }

  private static String finish(Process sorting, String expected) throws Exception {
    Outcome outcome = Outcome.of(sorting).assertStatus(0);
    assertThat(outcome.out()).isEqualTo(expected);
    return outcome.err();
  }

  private void assertTrained(Path cache) {
    assertThat(cache).isNotEmptyFile();
  }

  private static List<Path> caches(Path clone) throws IOException {
    try (Stream<Path> files = Files.walk(clone.resolve("target/launcher"))) {
      return files.filter(file -> file.toString().endsWith(".aot")).toList();
    }
  }

  private static Path copySources(Path clone) throws Exception {
    String copy =
        """
        find . \\( -name target ! -path '*/src/*' -o -name .git -o -name 'apache-maven-*' \\) -prune \
          -o -type f -print | tar -cf - -T - | tar -xf - -C "$0"
        """;
    Files.createDirectory(clone);
    Outcome.of(Product.process(Product.ROOT, "sh", "-c", copy, clone.toString())).assertStatus(0);
    return clone;
  }
}
