package org.sluice.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.run.Run;
import org.sluice.engine.run.RunSettings;
import org.sluice.stores.StoreCatalog;

/** Targets change only on success, wherever they are, and get each row once. */
class SparkTargetsTest {
  private static final String SORT = Sales.FIELDS + "/SORT /KEY=city\n";

  @TempDir Path folder;
  private Site site;
  private String sorted;

  @BeforeEach
  void start() throws IOException {
    site = new Site(folder).file("in.txt", new Sales(1, 200).lines());
    sorted = site.runHere("/INFILE=in.txt\n" + SORT).files().get("stdout");
  }

  @ParameterizedTest
  @ValueSource(strings = {"out", "out/", "out.gz", "out.gz/"})
  void replacesATargetAtAUrlThoughATaskFails(String name) throws IOException {
    String target = name.replace("/", "");
    site.file(name.endsWith("/") ? name + "part-000099" : name, "old");
    Files.setPosixFilePermissions(
        folder.resolve(target), PosixFilePermissions.fromString("rwxr-----"));
    FlakyFileSystem.FAILURES.set(1);

    Site.Outcome outcome = run("/INFILE=" + url("i?.txt") + "\n" + SORT + "/OUTFILE=" + url(name));

    assertThat(FlakyFileSystem.FAILURES).hasValue(0);
    assertThat(outcome.files())
        .containsOnlyKeys("in.txt", target, "stdout")
        .containsEntry(target, sorted);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve(target))))
        .isEqualTo("rwxr-----");
  }

  @Test
  void leavesTargetsAsTheyWereIfATaskKeepsFailing() throws IOException {
    site.file("out", "old");
    FlakyFileSystem.FAILURES.set(Integer.MAX_VALUE);

    Site.Outcome outcome =
        run("/INFILE=in.txt\n" + SORT + "/OUTFILE=" + url("out") + "\n/OUTFILE=new/");
    FlakyFileSystem.FAILURES.set(0);

    assertThat(outcome.said()).containsExactly(url("out") + ": cannot write: the disk has gone");
    assertThat(outcome.files()).containsEntry("out", "old").doesNotContainKey("new");
  }

  @Test
  void leavesTargetsAsTheyWereIfCancelled() throws IOException {
    site.file("out", "old");
    var run = new AtomicReference<Run>();

    Site.Outcome outcome =
        site.onNote(
                note ->
                    Optional.of(note)
                        .filter(text -> text.startsWith("writing"))
                        .ifPresent(_ -> run.get().cancel()))
            .run(
                "/MONITOR=1 /INFILE=in.txt\n" + SORT + "/OUTFILE=out",
                (job, settings) -> {
                  run.set(new SparkRun(job, settings, () -> LocalSpark.withPiecesOf(900)));
                  return run.get();
                });

    assertThat(outcome.said()).endsWith("cancelled; no target was changed");
    assertThat(outcome.files())
        .containsOnlyKeys("in.txt", "out", "stdout")
        .containsEntry("out", "old");
    assertThat(LocalSpark.withPiecesOf(900).getPersistentRDDs()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void readsLostPiecesAgainUnlessTheyHaveChanged(boolean changed) throws IOException {
    String text = Files.readString(folder.resolve("in.txt"));
    JavaSparkContext spark = LocalSpark.withPiecesOf(900);
    site.onNote(
        note -> {
          if (note.startsWith("writing")) {
            spark.getPersistentRDDs().values().forEach(blocks -> blocks.unpersist(true));
            rewrite(changed ? text.replaceFirst("\n10,.", "\n1,\n2") : text);
          }
        });

    Site.Outcome outcome = site.runOn(spark, "/MONITOR=1 /INFILE=in.txt\n" + SORT + "/OUTFILE=out");

    assertThat(outcome.files().get("out")).isEqualTo(changed ? null : sorted);
    assertThat(outcome.said().getLast()).contains(changed ? "came out otherwise" : "200 written");
  }

  @Test
  void compressesAFileAsOneMember() throws IOException {
    Site.Outcome outcome =
        run("/INFILE=in.txt\n" + SORT + "/OUTFILE=out.gz /HEADREC=\"a\" /FOOTREC=\"z\"");

    var file =
        ByteBuffer.wrap(Files.readAllBytes(folder.resolve("out.gz")))
            .order(ByteOrder.LITTLE_ENDIAN);
    assertThat(outcome.files()).containsEntry("out.gz", "a" + sorted + "z");
    assertThat(file.getInt(file.limit() - Integer.BYTES)).isEqualTo(sorted.length() + 2);
  }

  @Test
  @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aCancelDoesNotWaitForAPipe() throws IOException {
    var run = new AtomicReference<Run>();
    var open =
        new PipedInputStream(new PipedOutputStream()) {
          @Override
          public int read(byte[] buffer, int offset, int length) throws IOException {
            run.get().cancel();
            return super.read(buffer, offset, length);
          }
        };
    var settings =
        new RunSettings(
            Surroundings.of(folder, new StoreCatalog()),
            1 << 20,
            1,
            folder,
            open,
            System.out,
            _ -> {});
    run.set(
        new SparkRun(
            site.plan("/INFILE=stdin /OUTFILE=out"), settings, () -> LocalSpark.withPiecesOf(900)));

    assertThatThrownBy(run.get()::execute).hasMessage("cancelled; no target was changed");
    assertThat(folder.toFile().list()).containsExactly("in.txt");
  }

  @Test
  void keepsAFolderThatHoldsMoreThanParts() throws IOException {
    site.file("out/notes.txt", "mine");

    Site.Outcome outcome = run("/INFILE=in.txt\n" + SORT + "/OUTFILE=out/");

    assertThat(outcome.said().getLast()).startsWith("out/: cannot write:").contains("notes.txt");
    assertThat(outcome.files()).containsOnlyKeys("in.txt", "out", "out/notes.txt", "stdout");
  }

  @Test
  void putsBackAFolderThatAKillLeftAside() throws IOException {
    site.file(".out.sluice.old/part-000000", "old");

    Site.Outcome outcome =
        run("/INFILE=in.txt\n" + Sales.FIELDS + "/CHECK /KEY=city /OUTFILE=out/");

    assertThat(outcome.failed()).isTrue();
    assertThat(outcome.files())
        .containsOnlyKeys("in.txt", "out", "stdout")
        .containsEntry("out", "old");
  }

  @Test
  void appendsAndWritesOverItsInput() throws IOException {
    site.file("log.gz", "old\n");

    Site.Outcome outcome =
        run("/INFILE=in.txt\n" + SORT + "/OUTFILE=log.gz /APPEND /OUTFILE=in.txt");

    assertThat(outcome.files())
        .containsEntry("log.gz", "old\n" + sorted)
        .containsEntry("in.txt", sorted);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/INFILE=\"t;DSN=d;\" /PROCESS=ODBC /FIELD=(a)",
        "/INFILE=in.txt /FIELD=(a)\n/OUTFILE=\"t;DSN=d;\" /PROCESS=MONGODB",
        "/INFILE=in.txt /FIELD=(a)\n/OUTFILE=out.xlsx /PROCESS=XLSX",
        "/INFILE=in.txt /FIELD=(a)\n/OUTFILE=out/ /APPEND"
      })
  void refusesWithoutStartingSpark(String script) {
    var run =
        new SparkRun(
            site.plan(script),
            RunSettings.of(Surroundings.of(folder, new StoreCatalog())),
            () -> {
              throw new AssertionError("Spark was asked for");
            });

    assertThatThrownBy(run::execute)
        .hasMessageMatching("/(INFILE|OUTFILE|APPEND) .*")
        .isInstanceOfSatisfying(
            PlanException.class,
            refusal -> assertThat(refusal.at().line()).isEqualTo(script.lines().count()));
  }

  @Test
  void oneMachineNamesTheWayToAUrl() throws IOException {
    assertThat(site.runHere("/INFILE=" + url("in.txt")).said())
        .containsExactly(url("in.txt") + ": only a run with --spark can reach a URL");
  }

  private Site.Outcome run(String script) throws IOException {
    return site.runOn(LocalSpark.withPiecesOf(900), script);
  }

  private void rewrite(String input) {
    try {
      site.file("in.txt", input);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private String url(String name) {
    return "flaky://" + folder + "/" + name;
  }
}
