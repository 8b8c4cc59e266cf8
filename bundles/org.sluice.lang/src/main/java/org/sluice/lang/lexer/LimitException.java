package org.sluice.lang.lexer;

import org.sluice.engine.plan.Span;

/** Abandons a script that has passed a limit, so that the rest of it costs nothing. */
public final class LimitException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Span at;

  LimitException(Span at, String message) {
    super(message, null, false, false);
    this.at = at;
  }

  /** Where the limit is passed. */
  public Span at() {
    return at;
  }
}
