package org.sluice.engine.sink;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.zip.CRC32C;

/**
 * A note of where an append starts and ends, kept beside the file while the append goes on. With it
 * the next run cuts off what a killed one had begun. A checksum of the bytes around the start tells
 * that file from one that was put in its place. The caller holds the file's lock.
 */
final class AppendJournal {
  /** So many bytes before the start, and of the appended records, are checked. */
  static final int CHECKED = 1024;

  private static final int NUMBERS = 4;

  private final Path journal;

  AppendJournal(Path target) {
    this.journal = target.resolveSibling(StagingFile.hiddenName(target) + ".append");
  }

  boolean exists() {
    return Files.exists(journal);
  }

  /** Notes an append of so many bytes, the first of which are given and will be written at once. */
  void begin(FileChannel file, byte[] first, long length) throws IOException {
    long start = file.size();
    var note = ByteBuffer.allocate(NUMBERS * Long.BYTES).putLong(start).putLong(start + length);
    note.putLong(first.length).putLong(checksum(file, start, first));
    Files.write(
        journal,
        note.array(),
        StandardOpenOption.CREATE_NEW,
        StandardOpenOption.WRITE,
        StandardOpenOption.SYNC);
  }

  /** Undoes the append if this is its file and it is not whole, and removes the note. */
  void settle(FileChannel file) throws IOException {
    if (!exists()) {
      return;
    }
    var note = ByteBuffer.wrap(Files.readAllBytes(journal));
    if (note.remaining() == NUMBERS * Long.BYTES) {
      long start = note.getLong();
      boolean torn = file.size() < note.getLong();
      byte[] first = read(file, start, (int) note.getLong());
      if (torn && checksum(file, start, first) == note.getLong()) {
        file.truncate(start).force(true);
      }
    }
    discard();
  }

  void discard() throws IOException {
    Files.deleteIfExists(journal);
  }

  /** Up to so many bytes from a place. */
  static byte[] read(FileChannel file, long from, int length) throws IOException {
    return Channels.newInputStream(file.position(from)).readNBytes(length);
  }

  private static long checksum(FileChannel file, long start, byte[] first) throws IOException {
    var checksum = new CRC32C();
    int before = (int) Math.min(start, CHECKED);
    checksum.update(read(file, start - before, before));
    checksum.update(first);
    return checksum.getValue();
  }
}
