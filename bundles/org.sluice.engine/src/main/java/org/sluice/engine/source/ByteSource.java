package org.sluice.engine.source;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongConsumer;

/**
 * A file, a pipe or anything else that can be read once from its start.
 *
 * @param name what messages call it
 * @param size in bytes, or {@link #STREAM}
 */
public record ByteSource(String name, long size, Opener opener) {
  /** The size of a pipe or a device, whose bytes are gone once they are read. */
  public static final long STREAM = -1;

  /** Opens a source. */
  @FunctionalInterface
  public interface Opener {
    InputStream open() throws IOException;
  }

  /** This source, adding the bytes that are read from it to a count. */
  public ByteSource counted(LongConsumer count) {
    return new ByteSource(
        name,
        size,
        () ->
            new FilterInputStream(opener.open()) {
              @Override
              public int read(byte[] buffer, int offset, int length) throws IOException {
                int read = super.read(buffer, offset, length);
                count.accept(Math.max(read, 0));
                return read;
              }
            });
  }
}
