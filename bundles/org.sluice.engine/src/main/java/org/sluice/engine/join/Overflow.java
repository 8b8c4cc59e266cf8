package org.sluice.engine.join;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.sort.TempFile;

/** Keeps on disk the right entries of keys that have too many for memory. */
final class Overflow implements AutoCloseable {
  private final Path folder;
  private final int mostHeld;
  private volatile @Nullable TempFile file;

  /** Whole entries in a stretch of the file. */
  record Block(TempFile file, long position, int size) {
    /** Returns the buffer, or a larger one, with the entries at its start. */
    byte[] readInto(byte[] buffer) {
      byte[] large = Bytes.grow(buffer, size);
      file.read(position, large, 0, size);
      return large;
    }
  }

  Overflow(Path folder, int mostHeld) {
    this.folder = folder;
    this.mostHeld = mostHeld;
  }

  boolean fitsInMemory(byte[] entries) {
    return entries.length <= mostHeld;
  }

  /** One thread at a time calls this. */
  Block write(byte[] entries) {
    TempFile open = file;
    if (open == null) {
      open = new TempFile(folder);
      file = open;
    }
    var block = new Block(open, open.size(), entries.length);
    open.append(entries, entries.length);
    return block;
  }

  @Override
  public void close() {
    TempFile open = file;
    if (open != null) {
      open.close();
    }
  }
}
