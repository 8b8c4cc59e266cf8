package org.sluice.engine.sink;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.NotDirectoryException;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.source.Parts;
import org.sluice.engine.source.Volume;

/** A folder of numbered files which, end to end, are the target's bytes. It is replaced whole. */
final class PartsFolder implements Target {
  /** More would not be in order by their names. */
  private static final int MOST_PARTS = 1_000_000;

  private final Volume volume;
  private final String target;
  private final String extension;
  private final Swap swap;
  private int parts;
  private volatile @Nullable OutputStream open;

  /** The target is given by its identity. Its parts take the extension of its name. */
  PartsFolder(Volume volume, String target, String name) throws IOException {
    this.volume = volume;
    this.target = target;
    this.extension = name.replaceFirst("(?s).*?((\\.\\p{Alnum}+)*)/+$", "$1");
    this.swap = new Swap(volume, target);
    try {
      requireOnlyParts();
      volume.createFolder(swap.next(), false);
    } catch (IOException e) {
      swap.close();
      throw e;
    }
  }

  @Override
  public OutputStream stream() {
    return new LateStream(this::part);
  }

  /** The part is on the folder's own volume. */
  @Override
  public void append(Volume same, String part) throws IOException {
    endPart();
    volume.move(part, nextName());
  }

  @Override
  public void prepare() throws IOException {
    if (parts == 0) {
      part();
    }
    endPart();
    requireOnlyParts();
    swap.prepare();
  }

  @Override
  public void commit() throws IOException {
    swap.commit();
  }

  @Override
  public void close() throws IOException {
    try (swap) {
      endPart();
    }
  }

  private OutputStream part() throws IOException {
    OutputStream part = open;
    if (part == null) {
      part = volume.create(nextName(), false);
      open = part;
    }
    return part;
  }

  private void endPart() throws IOException {
    OutputStream part = open;
    open = null;
    if (part != null) {
      part.close();
    }
  }

  private String nextName() throws IOException {
    if (parts == MOST_PARTS) {
      throw new IOException("a folder holds a million parts at most");
    }
    return swap.next() + "/" + Parts.name(parts++) + extension;
  }

  /** Anything else would be lost with the old folder. Hadoop's own marks do not count. */
  private void requireOnlyParts() throws IOException {
    if (volume.exists(target) && !volume.isFolder(target)) {
      throw new NotDirectoryException(target);
    }
    for (Volume.Entry entry : volume.list(target, "*")) {
      if (entry.isFolder() || !entry.name().matches("\\.?(part-\\d|_SUCCESS).*")) {
        throw new FileSystemException(
            null,
            null,
            "the folder would be replaced, but holds " + entry.name() + ", which is no part");
      }
    }
  }
}
