package org.sluice.acceptance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder in which a test writes files and runs Bash, with the launcher as {@code $SLUICE}. */
record Shell(Path folder) {
  Shell file(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
    return this;
  }

  Outcome run(String commands) throws Exception {
    return Outcome.of(Product.process(folder, "bash", "-c", commands));
  }
}
