package org.sluice.engine.sink;

import java.io.IOException;
import java.io.OutputStream;

/** A pipe or a device, which gets its bytes as they come. */
record DirectTarget(OutputStream stream, boolean owned) implements Target {
  @Override
  public void prepare() throws IOException {
    stream.flush();
  }

  @Override
  public void commit() {}

  @Override
  public void close() throws IOException {
    if (owned) {
      stream.close();
    }
  }
}
