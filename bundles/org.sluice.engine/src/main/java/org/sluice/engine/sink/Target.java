package org.sluice.engine.sink;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.sluice.engine.source.Volume;

/** Something that a run writes. The calls come in this order, and {@link #close} in any case. */
public interface Target extends Closeable {
  /** Takes the bytes. */
  OutputStream stream();

  /** Takes the bytes of a file, which is used up. */
  default void append(Volume volume, String part) throws IOException {
    try (InputStream bytes = volume.open(part)) {
      bytes.transferTo(stream());
    }
    volume.delete(part);
  }

  /** Does all that can fail for want of space, without changing the target. */
  void prepare() throws IOException;

  /** Makes the change. */
  void commit() throws IOException;

  /** Discards whatever was not committed. It may be called while another thread writes. */
  @Override
  void close() throws IOException;
}
