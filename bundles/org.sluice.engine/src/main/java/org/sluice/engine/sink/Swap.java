package org.sluice.engine.sink;

import java.io.Closeable;
import java.io.IOException;
import org.sluice.engine.source.Volume;

/**
 * Puts a new file or folder in a target's place, where no one rename can. The old one steps aside
 * first, and comes back if the new one does not arrive: at once or, after a kill, in the next run.
 */
final class Swap implements Closeable {
  private final Volume volume;
  private final String target;
  private final String aside;
  private final StagingFolder staging;

  /** The target is given by its identity. */
  Swap(Volume volume, String target) throws IOException {
    this.volume = volume;
    this.target = target;
    this.aside = StagingFolder.hiddenSibling(target) + ".old";
    settle();
    this.staging = new StagingFolder(volume, target);
  }

  /** The name under which the new one is to be made. */
  String next() {
    return staging.name() + "/new";
  }

  void prepare() throws IOException {
    if (volume.exists(target)) {
      volume.copyPermissions(target, next());
    }
  }

  void commit() throws IOException {
    if (volume.exists(target)) {
      volume.move(target, aside);
    }
    try {
      volume.move(next(), target);
    } catch (IOException e) {
      settle();
      throw e;
    }
    try {
      settle();
    } catch (IOException _) {
      // The target has changed, and the next run removes the old one.
    }
  }

  @Override
  public void close() {
    staging.close();
  }

  private void settle() throws IOException {
    if (volume.exists(target)) {
      volume.delete(aside);
    } else if (volume.exists(aside)) {
      volume.move(aside, target);
    }
  }
}
