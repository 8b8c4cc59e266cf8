package org.sluice.engine.section;

import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.work.Relay;
import org.sluice.engine.work.Ticket;

/**
 * What a batch passes on to the next. Where a bad record can make a section run again, that waits
 * until the section has run for the last time.
 */
final class Handovers {
  private final boolean deferred;
  private final List<Runnable> waiting = new ArrayList<>();

  Handovers(boolean deferred) {
    this.deferred = deferred;
  }

  <T> void pass(Relay<T> relay, Ticket ticket, T value) {
    if (deferred) {
      waiting.add(() -> relay.pass(ticket, value));
    } else {
      relay.pass(ticket, value);
    }
  }

  /** Whether what was taken from the batch before may be needed again. */
  boolean mayRunAgain() {
    return deferred;
  }

  void discard() {
    waiting.clear();
  }

  void release() {
    waiting.forEach(Runnable::run);
  }
}
