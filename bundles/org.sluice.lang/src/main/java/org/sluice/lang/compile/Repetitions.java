package org.sluice.lang.compile;

import org.sluice.engine.plan.Span;
import org.sluice.lang.diagnostic.Diagnostics;
import org.sluice.lang.lexer.Phrase;
import org.sluice.lang.source.Limits;
import org.sluice.lang.syntax.Statement;

/**
 * Bounds the statements that are compiled anew at each use: named conditions, which can double in
 * size with every step, and predicates. Written out, they must fit the limits of a script.
 */
final class Repetitions {
  private final Diagnostics diagnostics;
  private long size;
  private long tokens;

  Repetitions(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  /** Whether a statement may be used once more. The first use that is too many is reported. */
  boolean allow(Statement repeated, Span use) {
    if (Limits.passedBy(size, tokens) != null) {
      return false;
    }
    Phrase phrase = repeated.phrase();
    size += phrase.span().length();
    tokens += phrase.tokens().size();
    String limit = Limits.passedBy(size, tokens);
    if (limit != null) {
      diagnostics.error(use, "with its conditions and predicates written out, " + limit);
    }
    return limit == null;
  }
}
