package org.sluice.design.discover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.engine.plan.Address;
import org.sluice.engine.resource.Surroundings;
import org.sluice.stores.StoreCatalog;

class SourceLookTest {
  @TempDir Path folder;

  @Test
  void aDatabaseFileIsReadThroughAConnection() throws IOException {
    Files.writeString(folder.resolve("shop.db"), "SQLite format 3" + "\0\0\0\1".repeat(100));

    assertThatThrownBy(() -> lookAt("shop.db")).hasMessageContaining("make a connection");
  }

  @Test
  void textIsTextWhateverItsName() throws IOException {
    Files.writeString(folder.resolve("shop.db"), "item,price\nnut,2\nbolt,12\n");

    assertThat(lookAt("shop.db").summary()).endsWith("2 columns");
  }

  private SourceLook lookAt(String name) {
    return SourceLook.atSource(
        new Address.File(name), null, Surroundings.of(folder, new StoreCatalog()));
  }
}
