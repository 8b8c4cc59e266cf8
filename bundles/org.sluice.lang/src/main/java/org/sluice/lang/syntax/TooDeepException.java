package org.sluice.lang.syntax;

import org.sluice.lang.source.Limits;

/** Abandons a statement that nests beyond the limit, before it can exhaust the stack. */
final class TooDeepException extends RuntimeException {
  private static final long serialVersionUID = 1;

  TooDeepException() {
    super(Limits.TOO_DEEP, null, false, false);
  }
}
