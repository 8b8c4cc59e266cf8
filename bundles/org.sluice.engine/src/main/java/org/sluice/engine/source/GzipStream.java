package org.sluice.engine.source;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** The JDK's gzip reader, which would take a damaged member after the first for the file's end. */
final class GzipStream extends GZIPInputStream {
  private static final int BUFFER = 1 << 16;
  private static final int TRAILER = 8;

  GzipStream(InputStream compressed) throws IOException {
    super(compressed, BUFFER);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int read = super.read(buffer, offset, length);
    if (read < 0 && hasMoreThanPadding()) {
      throw new ZipException("bytes follow the last member");
    }
    return read;
  }

  private boolean hasMoreThanPadding() throws IOException {
    for (int at = len - inf.getRemaining() + TRAILER; at < len; at++) {
      if (buf[at] != 0) {
        return true;
      }
    }
    return in.read() > 0;
  }
}
