package org.sluice.engine.sink;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A file that gains the run's bytes at the commit, under a lock. */
final class AppendedFile implements Target {
  /** A file lock keeps out other processes, not other threads. */
  private static final Object IN_THIS_PROCESS = new Object();

  private final Path path;
  private final Opening opening;
  private final StagingFile staged;
  private final OutputStream stream;

  AppendedFile(Path path, Opening opening) throws IOException {
    this.path = path;
    this.opening = opening;
    this.staged = StagingFile.beside(path, true);
    this.stream = Channels.newOutputStream(staged.channel());
  }

  /** Cuts off what a killed run had begun to append. */
  static void repair(Path path) throws IOException {
    var journal = new AppendJournal(path);
    if (journal.exists() && Files.exists(path)) {
      locked(path, journal::settle);
    } else if (journal.exists()) {
      journal.discard();
    }
  }

  @Override
  public OutputStream stream() {
    return stream;
  }

  @Override
  public void prepare() throws IOException {
    if (Files.getFileStore(staged.path()).getUsableSpace() < staged.channel().size()) {
      throw new IOException("No space left on device");
    }
  }

  @Override
  public void commit() throws IOException {
    locked(path, this::append);
  }

  @Override
  public void close() throws IOException {
    staged.close();
  }

  private void append(FileChannel file) throws IOException {
    var journal = new AppendJournal(path);
    journal.settle(file);
    long start = file.size();
    byte[] first = opening.after(tail(file));
    long size = staged.channel().size();
    journal.begin(start, start + first.length + size);
    try {
      Channels.newOutputStream(file.position(start)).write(first);
      for (long done = 0; done < size; ) {
        done += staged.channel().transferTo(done, size - done, file);
      }
      file.force(true);
    } finally {
      journal.settle(file);
    }
  }

  private static byte[] tail(FileChannel file) throws IOException {
    long start = Math.max(0, file.size() - Opening.TAIL);
    return Channels.newInputStream(file.position(start)).readNBytes(Opening.TAIL);
  }

  private static void locked(Path path, Change change) throws IOException {
    synchronized (IN_THIS_PROCESS) {
      try (var file =
          FileChannel.open(
              path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
        file.lock();
        change.apply(file);
      }
    }
  }

  @FunctionalInterface
  private interface Change {
    void apply(FileChannel file) throws IOException;
  }
}
