package org.sluice.engine.work;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;

/** One round of a crew's work: its tickets, and its first failure. */
final class Round {
  private static final long OPEN = Long.MAX_VALUE;
  private static final long CANCELLED = -1;

  private final long firstNumber;
  private final Runnable wakeWaiters;
  private final Object taking = new Object();

  /** The last piece of work that matters. */
  private volatile long lastNumber = OPEN;

  private long nextNumber;
  private @Nullable Throwable failure;
  private int running;
  private int finishing;

  Round(long firstNumber, int threads, Runnable wakeWaiters) {
    this.firstNumber = firstNumber;
    this.nextNumber = firstNumber;
    this.running = threads;
    this.wakeWaiters = wakeWaiters;
  }

  long firstNumber() {
    return firstNumber;
  }

  synchronized long nextNumber() {
    return nextNumber;
  }

  boolean abandons(Ticket ticket) {
    return ticket.number() > lastNumber;
  }

  void stopAfter(long number) {
    end(number, null);
  }

  void cancel() {
    end(CANCELLED, JobFailure.cancelled());
  }

  void work(Supplier<Worker> newWorker) {
    try {
      Worker worker = newWorker.get();
      for (Ticket ticket = take(worker); ticket != null; ticket = take(worker)) {
        finish(worker, ticket);
      }
    } catch (RuntimeException | Error e) {
      end(nextNumber(), e);
    }
    synchronized (this) {
      running--;
      notifyAll();
    }
  }

  /** After an early end a thread may still wait for a pipe to deliver; it is left behind. */
  void await() {
    try {
      awaitThreads();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      cancel();
    }
    switch (failure()) {
      case null -> {}
      case Error error -> throw error;
      case Throwable other -> throw (RuntimeException) other;
    }
  }

  private synchronized void awaitThreads() throws InterruptedException {
    while (running > 0 && lastNumber != CANCELLED && (lastNumber == OPEN || finishing > 0)) {
      wait();
    }
  }

  private synchronized @Nullable Throwable failure() {
    return failure;
  }

  private @Nullable Ticket take(Worker worker) {
    synchronized (taking) {
      try {
        return lastNumber == OPEN && worker.take() ? issue() : null;
      } catch (RuntimeException | Error e) {
        end(nextNumber(), e);
        return null;
      }
    }
  }

  private synchronized @Nullable Ticket issue() {
    if (lastNumber != OPEN) {
      return null;
    }
    finishing++;
    return new Ticket(nextNumber++, true);
  }

  private void finish(Worker worker, Ticket ticket) {
    try {
      worker.finish(ticket);
    } catch (RuntimeException | Error e) {
      end(ticket.number(), e);
    }
    synchronized (this) {
      finishing--;
      if (lastNumber != OPEN) {
        notifyAll();
      }
    }
  }

  private void end(long number, @Nullable Throwable cause) {
    synchronized (this) {
      if (number < lastNumber || (number == lastNumber && failure == null)) {
        lastNumber = number;
        failure = cause;
      }
      notifyAll();
    }
    wakeWaiters.run();
  }
}
