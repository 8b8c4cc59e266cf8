package org.sluice.lang.lexer;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.diagnostic.Diagnostic;

/**
 * The tokens of one statement, or one stray token for text that belongs to none.
 *
 * @param kind what the first token names, or most likely misspells; null if nothing
 * @param mistakes what the lexer found wrong, and has mended as best it could
 */
public record Phrase(@Nullable StatementKind kind, List<Token> tokens, List<Diagnostic> mistakes) {

  public Token first() {
    return tokens.getFirst();
  }

  public Span span() {
    return first().through(tokens.getLast());
  }

  public boolean has(TokenKind wanted) {
    return tokens.stream().anyMatch(token -> token.is(wanted));
  }
}
