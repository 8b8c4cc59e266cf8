package org.sluice.engine.work;

/** A value that each batch takes from the one before it, and passes on changed. */
public final class Relay<T> {
  private final Turnstile turnstile;
  private T value;
  private boolean taken;

  public Relay(Crew crew, T first) {
    this.turnstile = crew.turnstile();
    this.value = first;
  }

  /** Waits for the previous batch's value. */
  public T take(Ticket ticket) {
    turnstile.enter(ticket);
    taken = true;
    return value;
  }

  public void pass(Ticket ticket, T next) {
    value = next;
    turnstile.leave(ticket);
  }

  boolean wasTaken() {
    return taken;
  }

  T value() {
    return value;
  }
}
