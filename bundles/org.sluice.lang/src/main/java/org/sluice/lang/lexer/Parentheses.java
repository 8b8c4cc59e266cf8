package org.sluice.lang.lexer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Fix;
import org.sluice.lang.diagnostic.TextEdit;

/** Mends a statement whose parentheses do not close, and says where they should. */
final class Parentheses {
  private Parentheses() {}

  /**
   * Adds the missing parentheses to the cursor's statement. An attribute inside a call shows that
   * the call should have ended before it; the others close at the statement's end.
   */
  static void close(Cursor cursor, int missing) {
    List<Token> tokens = cursor.tokens();
    var mended = new ArrayList<Token>();
    var edits = new ArrayList<TextEdit>();
    Token first = null;
    int left = missing;
    int depth = 0;
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      mended.add(token);
      depth += token.kind().depthChange();
      boolean last = i == tokens.size() - 1;
      int count = last ? left : startsAttribute(tokens, i + 1) ? Math.min(left, depth - 1) : 0;
      if (count > 0) {
        first = first == null ? token : first;
        mended.addAll(Collections.nCopies(count, token.followedByImplied(TokenKind.CLOSE)));
        edits.add(new TextEdit(token.after(), ")".repeat(count)));
        left -= count;
        depth -= count;
      }
    }
    tokens.clear();
    tokens.addAll(mended);
    Token before = requireNonNull(first);
    cursor.mistake(
        Diagnostic.error(
            before.source().span(before.end() - 1, before.end()),
            "a closing ) is missing here",
            new Fix("Insert the missing )", edits)));
  }

  private static boolean startsAttribute(List<Token> tokens, int comma) {
    return comma + 2 < tokens.size()
        && tokens.get(comma).is(TokenKind.COMMA)
        && tokens.get(comma + 2).is(TokenKind.EQUALS)
        && AttributeKind.OF_FIELD.has(tokens.get(comma + 1).text());
  }
}
