package org.sluice.engine.work;

import java.util.concurrent.CancellationException;
import org.sluice.engine.failure.JobFailure;

/** Lets batches through a step one at a time, in the order of their tickets. */
public final class Turnstile {
  private final Crew crew;
  private long next;

  Turnstile(Crew crew) {
    this.crew = crew;
  }

  /** Waits until all earlier batches have left. A batch may enter again before it leaves. */
  public synchronized void enter(Ticket ticket) {
    Round round = crew.round();
    while (!round.abandons(ticket) && Math.max(next, round.firstNumber()) != ticket.number()) {
      try {
        wait();
      } catch (InterruptedException _) {
        Thread.currentThread().interrupt();
        throw JobFailure.cancelled();
      }
    }
    if (round.abandons(ticket)) {
      throw new CancellationException("the round ended with an earlier batch");
    }
  }

  public synchronized void leave(Ticket ticket) {
    if (ticket.last()) {
      next = ticket.number() + 1;
      notifyAll();
    }
  }

  synchronized void wake() {
    notifyAll();
  }
}
