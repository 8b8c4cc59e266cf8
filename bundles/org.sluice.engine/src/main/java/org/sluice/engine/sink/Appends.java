package org.sluice.engine.sink;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.sluice.engine.failure.JobFailure;

/**
 * What the appends of one run share: the space that they need together, and when to stop waiting.
 */
final class Appends {
  private static final Duration BETWEEN_TRIES = Duration.ofMillis(20);

  private final Map<FileStore, Long> claimed = new HashMap<>();
  private final BooleanSupplier cancelled;

  Appends(BooleanSupplier cancelled) {
    this.cancelled = cancelled;
  }

  /** Checks that there is room for a staged file's bytes once more, beside the other appends'. */
  void claimSpace(Path staged) throws IOException {
    FileStore store = Files.getFileStore(staged);
    if (claimed.merge(store, Files.size(staged), Long::sum) > store.getUsableSpace()) {
      throw new IOException("No space left on device");
    }
  }

  /** Locks a file until it is closed. A cancel ends the wait for another run's lock. */
  void lock(FileChannel file) throws IOException {
    while (file.tryLock() == null) {
      if (cancelled.getAsBoolean()) {
        throw JobFailure.cancelled();
      }
      LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
    }
  }
}
