package org.sluice.engine.sort;

import org.sluice.engine.work.Ticket;

/** Takes the parts that one thread sorts. Their tickets give their order. */
@FunctionalInterface
public interface PartConsumer {
  void accept(Ticket ticket, Part part);
}
