package org.sluice.engine.plan;

/** A mistake in a script that shows while its plan is built or bound. */
public final class PlanException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Span at;

  public PlanException(Span at, String message) {
    super(message, null, false, false);
    this.at = at;
  }

  public Span at() {
    return at;
  }
}
