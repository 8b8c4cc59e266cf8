package org.sluice.engine.sink;

import java.io.ByteArrayOutputStream;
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
  private final Appends appends;
  private final StagingFile staged;
  private final OutputStream stream;

  AppendedFile(Path path, Opening opening, Appends appends) throws IOException {
    this.appends = appends;
    this.path = path;
    this.opening = opening;
    this.staged = StagingFile.beside(path, true);
    this.stream = Channels.newOutputStream(staged.channel());
  }

  /** Cuts off what a killed run had begun to append. */
  static void repair(Path path, Appends appends) throws IOException {
    var journal = new AppendJournal(path);
    if (journal.exists() && Files.exists(path)) {
      locked(path, appends, journal::settle);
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
    appends.claimSpace(staged.path());
  }

  @Override
  public void commit() throws IOException {
    locked(path, appends, this::append);
  }

  @Override
  public void close() throws IOException {
    staged.close();
  }

  private void append(FileChannel file) throws IOException {
    var journal = new AppendJournal(path);
    journal.settle(file);
    long start = file.size();
    byte[] tail = AppendJournal.read(file, Math.max(0, start - Opening.TAIL), Opening.TAIL);
    byte[] firstRecords = AppendJournal.read(staged.channel(), 0, AppendJournal.CHECKED);
    var first = new ByteArrayOutputStream();
    first.write(opening.after(tail));
    first.write(firstRecords);
    long size = staged.channel().size();
    journal.begin(file, first.toByteArray(), first.size() + size - firstRecords.length);
    try {
      first.writeTo(Channels.newOutputStream(file.position(start)));
      for (long done = firstRecords.length; done < size; ) {
        done += staged.channel().transferTo(done, size - done, file);
      }
      file.force(true);
    } catch (IOException e) {
      file.truncate(start);
      throw e;
    } finally {
      journal.discard();
    }
  }

  private static void locked(Path path, Appends appends, Change change) throws IOException {
    synchronized (IN_THIS_PROCESS) {
      try (var file =
          FileChannel.open(
              path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
        appends.lock(file);
        change.apply(file);
      }
    }
  }

  @FunctionalInterface
  private interface Change {
    void apply(FileChannel file) throws IOException;
  }
}
