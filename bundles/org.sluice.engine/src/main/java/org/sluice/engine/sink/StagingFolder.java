package org.sluice.engine.sink;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.source.Volume;
import org.sluice.engine.source.Volumes;

/**
 * A hidden folder that only its owner can enter, and that goes when its run ends. On this machine's
 * disks, the next run removes one that a kill has left.
 */
final class StagingFolder implements Holding {
  private static final int TRIES = 5;

  private final Volume volume;
  private final String name;
  private final @Nullable StagingFile lock;

  /** Creates one beside a target, which is given by its identity. */
  StagingFolder(Volume volume, String target) throws IOException {
    this.volume = volume;
    this.lock = Volumes.isUrl(target) ? null : StagingFile.beside(Path.of(target), true);
    this.name =
        lock == null
            ? hiddenSibling(target) + "-" + StagingFile.unique()
            : StagingFile.folderOf(lock.path());
    try {
      volume.createFolder(name, true);
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  /** The start of the hidden names beside a target. */
  static String hiddenSibling(String target) {
    int start = Math.max(target.lastIndexOf('/'), target.lastIndexOf('\\')) + 1;
    return target.substring(0, start) + StagingFile.hiddenName(target.substring(start));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public void close() {
    try (lock) {
      delete();
    } catch (IOException _) {
      // At worst a hidden folder is left.
    }
  }

  /** A task that has yet to notice the run's end may add a file meanwhile. */
  private void delete() throws IOException {
    for (int tries = 1; ; tries++) {
      try {
        volume.delete(name);
        return;
      } catch (IOException e) {
        if (tries == TRIES) {
          throw e;
        }
      }
    }
  }
}
