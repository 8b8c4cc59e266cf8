package org.sluice.engine.source;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** The JDK's gzip reader, which would take a damaged member after the first for the file's end. */
final class GzipStream extends GZIPInputStream {
  private static final int BUFFER = 1 << 16;
  private static final int TRAILER = 8;

  /** Data shrinks 3 to 100 times, and a file made to exhaust a reader about 1,000 times. */
  private static final int MOST_EXPANSION = 500;

  private static final long HARMLESS_SIZE = 256L << 20;

  private long compressedBytes;
  private long expandedBytes;

  GzipStream(InputStream compressed) throws IOException {
    super(compressed, BUFFER);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int read = super.read(buffer, offset, length);
    if (read < 0 && hasMoreThanPadding()) {
      throw new ZipException("bytes follow the last member");
    }
    expandedBytes += Math.max(read, 0);
    if (expandedBytes > Math.max(HARMLESS_SIZE, MOST_EXPANSION * compressedBytes)) {
      throw new IOException(
          "it expands past 256 MiB and to over 500 times its size; if that is intended, unpack it first");
    }
    return read;
  }

  @Override
  protected void fill() throws IOException {
    super.fill();
    compressedBytes += len;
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
