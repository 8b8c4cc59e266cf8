package org.sluice.engine.sink;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.engine.failure.JobFailure;

/** A target is wholly old or wholly new, and a run leaves nothing beside it. */
class TargetsTest {
  @TempDir Path folder;
  private Path file;
  private Targets targets;

  @BeforeEach
  void writeTheOldFile() throws IOException {
    file = Files.writeString(folder.resolve("out"), "old\n");
    targets = new Targets(folder, OutputStream.nullOutputStream());
  }

  @ParameterizedTest
  @ValueSource(strings = {"REPLACE", "APPEND"})
  void nothingChangesWithoutACommit(Targets.Mode mode) throws IOException {
    write("out", mode);
    assertThat(file).hasContent("old");

    assertThat(targets.abandon()).isTrue();

    assertThat(file).hasContent("old");
    assertThat(names()).containsExactly("out");
    assertThatThrownBy(targets::commit).isInstanceOf(JobFailure.class);
  }

  @Test
  void aReplacedFileKeepsItsPermissionsAndItsLinks() throws IOException {
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);

    write("link", Targets.Mode.REPLACE);
    commit();

    assertThat(link).isSymbolicLink();
    assertThat(file).hasContent("new");
    assertThat(permissions()).isEqualTo("rw-r-----");
  }

  @Test
  void aPrivateFileIsItsOwnersAlone() throws IOException {
    write("out", Targets.Mode.PRIVATE);
    commit();

    assertThat(permissions()).isEqualTo("rw-------");
  }

  @Test
  void removesWhatAKilledRunLeftButNotWhatALiveOneWrites() throws IOException {
    Files.writeString(folder.resolve(".out.sluice-0123456789abcdef.tmp"), "half");
    try (var live = new Targets(folder, OutputStream.nullOutputStream())) {
      live.open("out", Targets.Mode.REPLACE).write("live".getBytes(UTF_8));

      write("out", Targets.Mode.REPLACE);
      commit();
      live.commit();
    }

    assertThat(file).hasContent("live");
    assertThat(names()).containsExactly("out");
  }

  @ParameterizedTest
  @CsvSource({
    "'old\ntorn ap', 'old\n'",
    "'old\ntorn append\n', 'old\ntorn append\n'",
    "'restored\n', 'restored\n'"
  })
  void undoesOnlyAnAppendThatWasCutShort(String found, String kept) throws IOException {
    try (var channel = FileChannel.open(file)) {
      new AppendJournal(file).begin(channel, "torn".getBytes(UTF_8), "torn append\n".length());
    }
    Files.writeString(file, found);

    write("out", Targets.Mode.APPEND);
    commit();

    assertThat(Files.readString(file)).isEqualTo(kept + "new\n");
    assertThat(names()).containsExactly("out");
  }

  @Test
  void aFailedCommitSaysWhichTargetsChanged() throws IOException {
    write("out", Targets.Mode.REPLACE);
    write("second", Targets.Mode.REPLACE);
    Files.createDirectories(folder.resolve("second/in the way"));

    assertThatThrownBy(this::commit)
        .hasMessageStartingWith("second: cannot write")
        .hasMessageEndingWith("only these were changed: out");
  }

  private void write(String name, Targets.Mode mode) {
    targets.open(name, mode).write("new\n".getBytes(UTF_8));
  }

  private void commit() {
    try (Targets open = targets) {
      open.commit();
    }
  }

  private String permissions() throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
  }

  private List<String> names() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(path -> path.getFileName().toString()).toList();
    }
  }
}
