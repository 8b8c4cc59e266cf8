package org.sluice.engine.work;

/** One thread's part in a round of work. */
public interface Worker {
  /** Takes the next piece of work, or says that there is none. One thread at a time is in here. */
  boolean take();

  /** Does the piece that was just taken, beside the other threads. */
  void finish(Ticket ticket);
}
