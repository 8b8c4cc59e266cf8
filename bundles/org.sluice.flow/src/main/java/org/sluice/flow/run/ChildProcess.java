package org.sluice.flow.run;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;

/** A process that one thread waits for, and any may stop. */
public final class ChildProcess {
  public static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

  private static final Duration GRACE = Duration.ofSeconds(5);

  private @Nullable Process process;
  private boolean stopped;

  /** Starts it, and returns its exit status. */
  public int run(ProcessBuilder builder) throws IOException {
    try {
      return start(builder).waitFor();
    } catch (InterruptedException _) {
      stop();
      Thread.currentThread().interrupt();
      throw JobFailure.cancelled();
    }
  }

  /** Asks it and all that it has started to end, and gives it a moment to do so. */
  public synchronized void stop() {
    stopped = true;
    if (process == null) {
      return;
    }
    // A shell goes first, or it would go on to its next command.
    List<ProcessHandle> descendants = process.descendants().toList();
    process.destroy();
    descendants.forEach(ProcessHandle::destroy);
    try {
      process.waitFor(GRACE);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized Process start(ProcessBuilder builder) throws IOException {
    if (stopped) {
      throw JobFailure.cancelled();
    }
    process = builder.start();
    return process;
  }
}
