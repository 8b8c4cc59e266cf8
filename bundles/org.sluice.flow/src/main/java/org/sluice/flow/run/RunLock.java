package org.sluice.flow.run;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.resource.ScratchFile;

/**
 * Keeps two runs apart. The system frees it when its process ends in any way. Its file stays, as
 * deleting one would let a second run lock another file of the same name.
 */
public final class RunLock implements AutoCloseable {
  private final FileChannel channel;

  private RunLock(FileChannel channel) {
    this.channel = channel;
  }

  /** The hidden file beside a flow, the same by whichever link the flow is reached. */
  public static Path fileFor(Path flow) {
    try {
      Path real = flow.toRealPath();
      return real.resolveSibling("." + real.getFileName() + ".lock");
    } catch (IOException e) {
      throw JobFailure.of(flow.toString(), "read", e);
    }
  }

  /** The lock, unless another run has it. */
  public static Optional<RunLock> take(Path file) {
    try {
      var lock =
          new RunLock(
              FileChannel.open(
                  file,
                  StandardOpenOption.CREATE,
                  StandardOpenOption.WRITE,
                  LinkOption.NOFOLLOW_LINKS));
      boolean held = false;
      try {
        held = lock.channel.tryLock() != null;
      } catch (OverlappingFileLockException _) {
        // The other run is in this process.
      } finally {
        if (!held) {
          lock.close();
        }
      }
      return held ? Optional.of(lock) : Optional.empty();
    } catch (IOException e) {
      throw JobFailure.of(file.toString(), "lock", e);
    }
  }

  @Override
  public void close() {
    ScratchFile.discard(channel);
  }
}
