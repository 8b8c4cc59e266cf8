package org.sluice.engine.sink;

import java.io.IOException;
import java.io.OutputStream;

/** A stream that asks at each write where the bytes go, so that no file is made without any. */
final class LateStream extends OutputStream {
  private final Way way;

  /** Gives the stream for the next bytes. */
  @FunctionalInterface
  interface Way {
    OutputStream stream() throws IOException;
  }

  LateStream(Way way) {
    this.way = way;
  }

  @Override
  public void write(int value) throws IOException {
    way.stream().write(value);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    way.stream().write(bytes, offset, length);
  }
}
