package org.sluice.engine.secret;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserKeyTest {
  private final Path folder;
  private final UserKey key;

  UserKeyTest(@TempDir Path folder) {
    this.folder = folder;
    this.key = UserKey.of(Map.of("XDG_CONFIG_HOME", folder.toString())::get);
  }

  @Test
  void aBackupIsPrivateAndBringsTheKeyBack() throws IOException {
    Path backup = folder.resolve("backup");
    key.create();
    String fingerprint = key.fingerprint();

    key.backUpTo(backup);
    Files.delete(key.file());
    key.importFrom(backup);

    assertThat(key.fingerprint()).isEqualTo(fingerprint);
    for (Path file : List.of(backup, key.file())) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
          .isEqualTo("rw-------");
    }
  }

  @Test
  void noFileIsEverReplaced() throws IOException {
    Path other = Files.writeString(folder.resolve("other"), "hex:" + "ab".repeat(32));
    key.create();
    String before = Files.readString(key.file());

    assertThatThrownBy(key::create).hasMessageContaining("never replaces");
    assertThatThrownBy(() -> key.importFrom(other)).hasMessageContaining("never replaces");
    assertThatThrownBy(() -> key.backUpTo(other)).hasMessageContaining("never replaces");
    assertThat(key.file()).hasContent(before);
    assertThat(other).hasContent("hex:" + "ab".repeat(32));
  }

  @Test
  void aDamagedBackupIsNotImported() throws IOException {
    Path cut = Files.writeString(folder.resolve("cut"), "hex:" + "ab".repeat(31));

    assertThatThrownBy(() -> key.importFrom(cut))
        .hasMessageContaining("64 hex digits")
        .hasMessageNotContaining("abab");
    assertThat(key.exists()).isFalse();
  }
}
