package org.sluice.engine.sink;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * A note of where an append starts and ends, kept beside the file while the append goes on. With it
 * the next run cuts off what a killed one had begun. The caller holds the file's lock.
 */
final class AppendJournal {
  private final Path journal;

  AppendJournal(Path target) {
    this.journal = target.resolveSibling(StagingFile.hiddenName(target) + ".append");
  }

  boolean exists() {
    return Files.exists(journal);
  }

  void begin(long start, long end) throws IOException {
    byte[] sizes = ByteBuffer.allocate(2 * Long.BYTES).putLong(start).putLong(end).array();
    Files.write(
        journal,
        sizes,
        StandardOpenOption.CREATE_NEW,
        StandardOpenOption.WRITE,
        StandardOpenOption.SYNC);
  }

  /** Undoes the append unless it is whole, and removes the note. */
  void settle(FileChannel file) throws IOException {
    if (!exists()) {
      return;
    }
    var sizes = ByteBuffer.wrap(Files.readAllBytes(journal));
    if (sizes.remaining() == 2 * Long.BYTES && file.size() < sizes.getLong(Long.BYTES)) {
      file.truncate(sizes.getLong(0)).force(true);
    }
    discard();
  }

  void discard() throws IOException {
    Files.deleteIfExists(journal);
  }
}
