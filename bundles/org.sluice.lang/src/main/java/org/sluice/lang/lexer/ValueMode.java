package org.sluice.lang.lexer;

import org.sluice.lang.catalog.Shape;

/** The lexer's mode for paths and plain values, in which only blanks and commas separate. */
final class ValueMode {
  private final Cursor cursor;

  ValueMode(Cursor cursor) {
    this.cursor = cursor;
  }

  /** Reads the rest of a statement of one of the shapes VALUE, PATH and PATHS. */
  void scan(Shape shape) {
    boolean inList = cursor.takeIf('(', TokenKind.OPEN);
    cursor.skipSpace(inList);
    while (!cursor.endsLine(cursor.position()) && !atNextStatement(shape, inList)) {
      if (inList && cursor.takeIf(')', TokenKind.CLOSE)) {
        inList = false;
      } else if (Characters.isQuote(cursor.peek())) {
        Quoted.scan(cursor, shape == Shape.VALUE ? TokenKind.STRING : TokenKind.PATH);
      } else if (!cursor.takeIf(',', TokenKind.COMMA)) {
        scanUnquoted(shape, inList);
      }
      cursor.skipSpace(inList);
    }
    if (inList) {
      Parentheses.close(cursor, 1);
    }
  }

  /** Reads a join's options and sides, which may be named after any file, and its WHERE. */
  void scanJoinWords() {
    boolean first = true;
    while (!cursor.endsLine(cursor.position()) && cursor.peek() != '/') {
      String word = cursor.wordAt(cursor.position());
      if (!first && word.equalsIgnoreCase("WHERE")) {
        cursor.take(TokenKind.CLAUSE, cursor.position() + word.length());
        return;
      }
      cursor.take(TokenKind.JOIN_WORD, unquotedEnd(cursor, "/"));
      cursor.skipSpace(false);
      first = false;
    }
  }

  /** Where an unquoted value ends: at a blank, a comment, a line's end or one of the stops. */
  static int unquotedEnd(Cursor cursor, String stops) {
    int end = cursor.position();
    do {
      end++;
    } while (!cursor.endsLine(end)
        && !cursor.continuesLine(end)
        && !Characters.isBlank(cursor.charAt(end))
        && stops.indexOf(cursor.charAt(end)) < 0);
    return end;
  }

  private void scanUnquoted(Shape shape, boolean inList) {
    String stops = inList ? ",)" : ",";
    if (shape == Shape.VALUE) {
      cursor.take(TokenKind.TEXT, unquotedEnd(cursor, stops + "/"));
    } else {
      cursor.take(TokenKind.PATH, unquotedEnd(cursor, stops));
    }
  }

  /** Where a path is due, a slash starts that path, unless it clearly starts a statement. */
  private boolean atNextStatement(Shape shape, boolean inList) {
    if (cursor.peek() != '/') {
      return false;
    }
    Token last = cursor.tokens().getLast();
    boolean pathIsDue = last.is(TokenKind.EQUALS) || last.is(TokenKind.COMMA);
    if (shape == Shape.VALUE || !(pathIsDue || (inList && last.is(TokenKind.OPEN)))) {
      return true;
    }
    int wordEnd = cursor.skip(cursor.position() + 1, Characters::isNamePart);
    return cursor.isApart()
        && cursor.statementAt(cursor.position()) != null
        && "/\\.-".indexOf(cursor.charAt(wordEnd)) < 0;
  }
}
