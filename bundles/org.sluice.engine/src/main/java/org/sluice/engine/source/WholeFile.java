package org.sluice.engine.source;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** A file's bytes, which fail at their end if another program has cut the file meanwhile. */
final class WholeFile extends FilterInputStream {
  private final FileChannel file;
  private final long size;

  private WholeFile(FileChannel file) throws IOException {
    super(Channels.newInputStream(file));
    this.file = file;
    this.size = file.size();
  }

  static InputStream open(Path path) throws IOException {
    return new WholeFile(FileChannel.open(path));
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int read = super.read(buffer, offset, length);
    if (read < 0 && file.size() < size) {
      throw new IOException("it became shorter while it was being read");
    }
    return read;
  }
}
