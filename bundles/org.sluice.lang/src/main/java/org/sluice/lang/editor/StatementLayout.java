package org.sluice.lang.editor;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.sluice.lang.lexer.Characters;
import org.sluice.lang.lexer.Phrase;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.source.SourceText;

/** Spells and spaces the tokens of one statement. */
final class StatementLayout {
  private static final Set<TokenKind> NO_BLANK_BEFORE =
      EnumSet.of(
          TokenKind.EQUALS,
          TokenKind.COMMA,
          TokenKind.LIST_COMMA,
          TokenKind.CLOSE,
          TokenKind.LIST_CLOSE,
          TokenKind.CLOSE_BRACKET,
          TokenKind.CLOSE_BRACE,
          TokenKind.OPEN_INDEX);

  private static final Set<TokenKind> NO_BLANK_AFTER =
      EnumSet.of(
          TokenKind.EQUALS,
          TokenKind.FUNCTION,
          TokenKind.OPEN,
          TokenKind.LIST_OPEN,
          TokenKind.OPEN_BRACKET,
          TokenKind.OPEN_BRACE,
          TokenKind.OPEN_INDEX);

  private StatementLayout() {}

  /**
   * @param margin for the lines after the first
   */
  static String of(Phrase phrase, String margin) {
    List<Token> tokens = phrase.tokens();
    var text = new StringBuilder();
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      if (i > 0) {
        text.append(gap(tokens, i, margin));
      }
      boolean isLanguage = new Caret(phrase, i).entry() != null;
      text.append(isLanguage ? token.word() : token.text());
    }
    return text.toString();
  }

  /** A gap that breaks the line keeps its backslashes and comments. */
  private static String gap(List<Token> tokens, int index, String margin) {
    Token before = tokens.get(index - 1);
    Token token = tokens.get(index);
    SourceText source = token.source();
    if (source.line(before.end()) == source.line(token.start())) {
      boolean afterSign = before.is(TokenKind.SIGN) && !tokens.get(index - 2).kind().endsOperand();
      boolean tight =
          NO_BLANK_AFTER.contains(before.kind()) || NO_BLANK_BEFORE.contains(token.kind());
      return afterSign || tight ? "" : " ";
    }
    String[] pieces = source.text().substring(before.end(), token.start()).split("\r\n|\r|\n", -1);
    var gap = new StringBuilder();
    for (int i = 0; i < pieces.length - 1; i++) {
      String piece = trim(pieces[i]);
      if (i == 0 || !piece.isEmpty()) {
        gap.append(i == 0 && !piece.isEmpty() ? " " : "").append(piece);
        gap.append(source.lineEnd()).append(margin);
      }
    }
    return gap.toString();
  }

  /** Drops what the lexer takes for blanks from both ends. */
  static String trim(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && Characters.isBlank(text.charAt(start))) {
      start++;
    }
    while (end > start && Characters.isBlank(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }
}
