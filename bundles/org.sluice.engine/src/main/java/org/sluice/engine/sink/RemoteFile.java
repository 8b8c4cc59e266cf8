package org.sluice.engine.sink;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import org.sluice.engine.source.Volume;

/** A file at a URL, which is created or replaced whole. */
final class RemoteFile implements Target {
  private final Swap swap;
  private final OutputStream stream;
  private final boolean ownerOnly;

  /** The target is given by its identity. */
  RemoteFile(Volume volume, String target, boolean ownerOnly) throws IOException {
    if (volume.isFolder(target)) {
      throw new FileSystemException(null, null, "it is a folder");
    }
    this.ownerOnly = ownerOnly;
    this.swap = new Swap(volume, target);
    try {
      this.stream = volume.create(swap.next(), ownerOnly);
    } catch (IOException e) {
      swap.close();
      throw e;
    }
  }

  @Override
  public OutputStream stream() {
    return stream;
  }

  @Override
  public void prepare() throws IOException {
    stream.close();
    if (!ownerOnly) {
      swap.prepare();
    }
  }

  @Override
  public void commit() throws IOException {
    swap.commit();
  }

  @Override
  public void close() throws IOException {
    try (swap) {
      stream.close();
    }
  }
}
