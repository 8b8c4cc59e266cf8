package org.sluice.engine.resource;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;

/**
 * A temporary file that only its owner can read. Where the system allows, it has no name from the
 * start, so that even a killed run leaves nothing.
 */
public final class ScratchFile {
  private ScratchFile() {}

  /** Opens one to write and read; closing it deletes it. */
  public static FileChannel open(Path folder) throws IOException {
    return FileChannel.open(
        Files.createTempFile(folder, "sluice-", ".tmp"),
        StandardOpenOption.READ,
        StandardOpenOption.WRITE,
        StandardOpenOption.DELETE_ON_CLOSE);
  }

  public static JobFailure failure(Path folder, IOException cause) {
    return JobFailure.of(folder.toString(), "use it for a temporary file (see --temp)", cause);
  }

  public static void discard(@Nullable FileChannel file) {
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException _) {
      // Nothing in it is wanted any more.
    }
  }
}
