package org.sluice.stores.mongo;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.sluice.engine.failure.JobFailure;

/**
 * Keeps a cancelled run's requests apart from its tidying up. Otherwise an insert could bring back
 * a scratch collection that was just dropped, or a write could go on outside its aborted
 * transaction.
 */
final class Gate {
  private static final int SECONDS_TO_END_A_REQUEST = 10;

  private final ReentrantLock lock = new ReentrantLock();
  private volatile boolean shut;

  void pass(Runnable request) {
    lock.lock();
    try {
      if (shut) {
        throw JobFailure.cancelled();
      }
      request.run();
    } finally {
      lock.unlock();
    }
  }

  /** Lets nothing more pass. Says whether it was open until now, and the last request has ended. */
  synchronized boolean shut() {
    boolean wasOpen = !shut;
    shut = true;
    try {
      if (wasOpen && lock.tryLock(SECONDS_TO_END_A_REQUEST, TimeUnit.SECONDS)) {
        lock.unlock();
        return true;
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
    return false;
  }
}
