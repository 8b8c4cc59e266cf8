package org.sluice.lang.syntax;

import java.util.List;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.source.SourceText;

/**
 * A parsed file, without what it includes.
 *
 * @param refused whether it is past a limit, so that nothing of it is kept
 */
public record Script(
    SourceText source, List<Statement> statements, List<Token> comments, boolean refused) {
  /** The words, values and signs of the statements. */
  public int tokenCount() {
    return statements.stream().mapToInt(each -> each.phrase().tokens().size()).sum();
  }
}
