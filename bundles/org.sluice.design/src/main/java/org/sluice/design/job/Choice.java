package org.sluice.design.job;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.sluice.lang.lexer.Lexer;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.source.SourceText;

/**
 * The parts of a value that a condition chooses, as the script spells them.
 *
 * @param otherwise may be a further {@code IF}; empty for NULL
 */
public record Choice(String condition, String value, String otherwise) {

  /** Takes a value of the kind {@link FieldValue.Kind#CONDITION}. */
  public static Choice of(FieldValue choice) {
    String text = "/FIELD=(VALUE, " + choice.text() + ")";
    var parts = new ArrayList<String>();
    int depth = 0;
    int start = -1;
    for (Token token :
        new Lexer(new SourceText(Path.of(""), text)).remaining().getFirst().tokens()) {
      depth += token.is(TokenKind.OPEN) ? 1 : token.is(TokenKind.CLOSE) ? -1 : 0;
      if (start < 0) {
        start = token.is(TokenKind.IF) ? token.end() : start;
      } else if (depth == 0 && ends(parts.size(), token)) {
        parts.add(text.substring(start, token.start()).strip());
        start = token.end();
      }
    }
    parts.addAll(List.of(text.substring(Math.max(start, 0), text.length() - 1).strip(), "", ""));
    return new Choice(parts.getFirst(), parts.get(1), parts.get(2));
  }

  public FieldValue toValue() {
    String rest = otherwise.isBlank() ? "" : " ELSE " + otherwise.strip();
    return new FieldValue(
        FieldValue.Kind.CONDITION, "IF " + condition.strip() + " THEN " + value.strip() + rest);
  }

  private static boolean ends(int part, Token token) {
    return part == 0
        ? token.is(TokenKind.THEN)
        : part == 1 && (token.is(TokenKind.ELSE) || token.is(TokenKind.ELSE_IF));
  }
}
