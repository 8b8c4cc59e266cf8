package org.sluice.engine.sink;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;

/** Something that a run writes. The calls come in this order, and {@link #close} in any case. */
public interface Target extends Closeable {
  /** Takes the bytes. */
  OutputStream stream();

  /** Does all that can fail for want of space, without changing the target. */
  void prepare() throws IOException;

  /** Makes the change. */
  void commit() throws IOException;

  /** Discards whatever was not committed. It may be called while another thread writes. */
  @Override
  void close() throws IOException;
}
