package org.sluice.lang.lexer;

import java.util.List;
import org.sluice.lang.catalog.Words;
import org.sluice.lang.diagnostic.Diagnostic;

/** The lexer's mode for what follows SET in a field: a path, or entries in braces. */
final class SetMode {
  private final Cursor cursor;

  SetMode(Cursor cursor) {
    this.cursor = cursor;
  }

  /** Reads a SET with its source, if one starts here. */
  boolean scan() {
    if (Character.toUpperCase(cursor.peek()) != 'S'
        || !cursor.wordAt(cursor.position()).equalsIgnoreCase("SET")
        || !isAttributeDue()) {
      return false;
    }
    Cursor.Mark start = cursor.mark();
    cursor.take(TokenKind.SET, cursor.position() + "SET".length());
    cursor.skipSpace(true);
    boolean selected = atSelection();
    if (selected) {
      takeSelection();
    }
    if (!cursor.takeIf('=', TokenKind.EQUALS)) {
      cursor.reset(start);
      return false;
    }
    cursor.skipSpace(true);
    if (!selected && atSelection()) {
      takeSelectionBeforeSource();
    }
    scanSource();
    return true;
  }

  /** After a comma or after another part of the set; anywhere else, SET is a name. */
  private boolean isAttributeDue() {
    List<Token> tokens = cursor.tokens();
    Token last = tokens.getLast();
    return last.is(TokenKind.COMMA)
        || (last.kind().endsOperand()
            && !(last.is(TokenKind.WORD) && Words.isOperator(last.text())));
  }

  private boolean atSelection() {
    String word = cursor.wordAt(cursor.position());
    int next = cursor.charAt(selectionEnd());
    return Words.SELECTIONS.has(word)
        && (Characters.isBlank(next) || Characters.isQuote(next) || next == '=' || next == '{');
  }

  /** The column of {@code ROW[2]} is part of the selection's token. */
  private int selectionEnd() {
    String word = cursor.wordAt(cursor.position());
    int end = cursor.position() + word.length();
    if (!word.equalsIgnoreCase("ROW") || cursor.charAt(end) != '[') {
      return end;
    }
    int close = cursor.skip(end + 1, c -> c >= '0' && c <= '9');
    return close > end + 1 && cursor.charAt(close) == ']' ? close + 1 : end;
  }

  private void takeSelection() {
    cursor.take(TokenKind.SELECTION, selectionEnd());
    cursor.skipSpace(true);
  }

  /** In {@code SET=ALL "path"} the word is a selection, but in {@code SET=all [key]} the file. */
  private void takeSelectionBeforeSource() {
    Cursor.Mark start = cursor.mark();
    takeSelection();
    if (!atSource()) {
      cursor.reset(start);
    }
  }

  private boolean atSource() {
    int position = cursor.position();
    int afterWord = cursor.afterBlanks(position + cursor.wordAt(position).length());
    return cursor.peek() != Cursor.END
        && "[,)".indexOf(cursor.peek()) < 0
        && cursor.charAt(afterWord) != '='
        && !atStatementOnNewLine();
  }

  private boolean atStatementOnNewLine() {
    int position = cursor.position();
    return cursor.statementAt(position) != null
        && cursor.source().lineStart(position) > cursor.tokens().getLast().end();
  }

  private void scanSource() {
    if (cursor.takeIf('{', TokenKind.OPEN_BRACE)) {
      scanEntries();
    } else if (Characters.isQuote(cursor.peek())) {
      Quoted.scan(cursor, TokenKind.PATH);
    } else if (atSource()) {
      cursor.take(TokenKind.PATH, ValueMode.unquotedEnd(cursor, ",)["));
    }
  }

  private void scanEntries() {
    cursor.skipSpace(true);
    while (cursor.peek() != Cursor.END && cursor.peek() != ')' && !atStatementOnNewLine()) {
      if (cursor.takeIf('}', TokenKind.CLOSE_BRACE)) {
        return;
      }
      if (Characters.isQuote(cursor.peek())) {
        Quoted.scan(cursor, TokenKind.STRING);
      } else if (cursor.peek() == '[' || cursor.peek() == '(') {
        scanRange();
      } else if (!cursor.takeIf(',', TokenKind.COMMA)) {
        cursor.take(TokenKind.TEXT, entryEnd());
      }
      cursor.skipSpace(true);
    }
  }

  /** The brackets of a range need not match: {@code [1,4)}. */
  private void scanRange() {
    int end = cursor.skip(cursor.position(), c -> c != ']' && c != ')' && !Characters.isLineEnd(c));
    boolean closed = !cursor.endsLine(end);
    Token range = cursor.take(TokenKind.RANGE, closed ? end + 1 : end);
    if (!closed) {
      cursor.mistake(Diagnostic.error(range.span(), "this range has no closing ] or )"));
    }
  }

  /** An unquoted entry may hold blanks and variables, but does not end in a blank. */
  private int entryEnd() {
    int index = cursor.position();
    int end = index + 1;
    while (!cursor.endsLine(index)
        && !cursor.continuesLine(index)
        && ",})".indexOf(cursor.charAt(index)) < 0) {
      Literals.Variable variable = Literals.variableAt(cursor.source().text(), index);
      end = variable == null ? index + 1 : variable.end();
      index = cursor.afterBlanks(end);
    }
    return end;
  }
}
