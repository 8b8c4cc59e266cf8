package org.sluice.engine.sort;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Temporary bytes that several threads write at once. A file system lets only one at a time write
 * to a file, so they are dealt out to several, in stripes.
 */
final class StripedFile implements AutoCloseable {
  private static final int STRIPE = 1 << 19;
  private static final int FILES = 8;

  private final Path folder;
  private final List<TempFile> files = new CopyOnWriteArrayList<>();
  private long size;

  private interface Transfer {
    void move(TempFile file, long position, byte[] buffer, int at, int length);
  }

  StripedFile(Path folder) {
    this.folder = folder;
  }

  long size() {
    return size;
  }

  /** Sets so many bytes aside, and returns their position. One thread at a time calls this. */
  long reserve(int length) {
    size += length;
    while (files.size() < Math.min(FILES, Math.ceilDiv(size, STRIPE))) {
      files.add(new TempFile(folder));
    }
    return size - length;
  }

  void write(long position, byte[] buffer, int length) {
    transfer(TempFile::write, position, buffer, 0, length);
  }

  void read(long position, byte[] buffer, int at, int length) {
    transfer(TempFile::read, position, buffer, at, length);
  }

  @Override
  public void close() {
    files.forEach(TempFile::close);
  }

  private void transfer(Transfer call, long position, byte[] buffer, int at, int length) {
    for (int done = 0; done < length; ) {
      long stripe = (position + done) / STRIPE;
      int within = (int) ((position + done) % STRIPE);
      int piece = Math.min(length - done, STRIPE - within);
      TempFile file = files.get((int) (stripe % FILES));
      call.move(file, stripe / FILES * STRIPE + within, buffer, at + done, piece);
      done += piece;
    }
  }
}
