package org.sluice.lang.lexer;

import org.sluice.lang.catalog.Words;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Fix;

/** Reads strings and quoted paths, and diagnoses a forgotten quote. */
final class Quoted {
  private Quoted() {}

  /** Takes the token at an opening quote. One that is never closed runs to its line's end. */
  static boolean scan(Cursor cursor, TokenKind kind) {
    String text = cursor.source().text();
    int opening = cursor.peek();
    int index = cursor.position() + 1;
    while (index < text.length() && !Characters.isLineEnd(text.charAt(index))) {
      if (Characters.closes(opening, text.charAt(index))) {
        cursor.take(kind, index + 1);
        return true;
      }
      int step = kind == TokenKind.STRING && Literals.isEscape(text, index) ? 2 : 1;
      index = Math.max(index + step, Characters.continuationEnd(text, index));
    }
    cursor.mistake(unclosed(cursor.take(kind, index)));
    return false;
  }

  /** Takes a word with a quote at its end, such as {@code York"}, as a string. */
  static boolean scanUnopened(Cursor cursor, int wordEnd) {
    int quote = cursor.charAt(wordEnd);
    int after = cursor.afterBlanks(wordEnd + 1);
    if (!Characters.isQuote(quote)
        || !(cursor.endsLine(after) || ",)]".indexOf(cursor.charAt(after)) >= 0)
        || Words.isOperator(cursor.wordAt(cursor.position()))) {
      return false;
    }
    Token string = cursor.take(TokenKind.STRING, wordEnd + 1);
    String opening = Character.toString(quote).replace('”', '“').replace('’', '‘');
    cursor.mistake(
        Diagnostic.error(
            string.span(),
            "this string has no opening quote",
            Fix.of("Insert the opening quote", string.before(), opening)));
    return true;
  }

  private static Diagnostic unclosed(Token string) {
    String text = string.text().stripTrailing();
    int end = Math.min(2, text.length());
    while (end < text.length() && ",)]".indexOf(text.charAt(end)) < 0) {
      end++;
    }
    int likelyEnd = string.start() + end;
    String closing = text.substring(0, 1).replace('“', '”').replace('‘', '’');
    return Diagnostic.error(
        string.span(),
        "this string has no closing quote",
        Fix.of("Insert the closing quote", string.source().span(likelyEnd, likelyEnd), closing));
  }
}
