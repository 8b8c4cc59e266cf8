package org.sluice.cli.call;

import java.time.Duration;

/** While it is open, Ctrl-C and SIGTERM cancel the opening thread's work before the JVM stops. */
public final class CancelOnSignal implements AutoCloseable {
  /** Time for the cancelled thread to say what became of the targets. */
  private static final Duration LAST_WORDS = Duration.ofMillis(200);

  private final Thread hook;

  public CancelOnSignal(Runnable cancel) {
    Thread worker = Thread.currentThread();
    hook = new Thread(() -> cancelAndWait(cancel, worker), "cancel");
    Runtime.getRuntime().addShutdownHook(hook);
  }

  private static void cancelAndWait(Runnable cancel, Thread worker) {
    cancel.run();
    try {
      worker.join(LAST_WORDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException _) {
      // A signal has arrived, and the hook is running.
    }
  }
}
