package org.sluice.lang.lexer;

import java.util.List;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Shape;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.catalog.Words;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Fix;
import org.sluice.lang.source.Limits;

/** The lexer's mode for items and expressions. Inside parentheses it reads on over line ends. */
final class ExpressionMode {
  private static final List<String> COMPARISONS = List.of("==", "!=", "<=", ">=", "<", ">");

  /** The parentheses of a statement's own list do not count as nesting. */
  private static final int DEEPEST = Limits.NESTING + 1;

  private final Cursor cursor;
  private final SetMode sets;
  private int depth;

  /**
   * Up to here, an open parenthesis is known to find no partner. Remembering it keeps a script full
   * of such mistakes from being read over and over.
   */
  private int unclosedUntil;

  private int slashAfterOperand = -1;

  ExpressionMode(Cursor cursor) {
    this.cursor = cursor;
    this.sets = new SetMode(cursor);
  }

  /**
   * Reads the rest of a statement. Inside parentheses {@code /count} divides; but if they turn out
   * never to close, the statement ends at the first such place after all.
   */
  void scan(boolean mayHaveSet) {
    depth = 0;
    Cursor.Mark possibleEnd = null;
    int depthThere = 0;
    cursor.skipSpace(false);
    while (depth <= DEEPEST && !cursor.endsLine(cursor.position()) && !atNextStatement()) {
      if (possibleEnd == null && depth > 0 && mayStartStatement()) {
        possibleEnd = cursor.mark();
        depthThere = depth;
      }
      if (!(mayHaveSet && depth == 1 && sets.scan()) && !scanToken()) {
        break;
      }
      cursor.skipSpace(depth > 0);
    }
    if (depth > 0 && possibleEnd != null) {
      unclosedUntil = cursor.position();
      cursor.reset(possibleEnd);
      depth = depthThere;
    }
    if (depth > DEEPEST) {
      cursor.mistake(Diagnostic.error(cursor.tokens().getFirst().span(), Limits.TOO_DEEP));
      cursor.take(TokenKind.STRAY, cursor.skip(cursor.position(), c -> !Characters.isLineEnd(c)));
    } else if (depth > 0) {
      Parentheses.close(cursor, depth);
    }
  }

  /** Whether the slash at an index cut off an expression in which it might have divided. */
  boolean mightDivide(int slash) {
    return slash == slashAfterOperand;
  }

  private boolean atNextStatement() {
    if (cursor.peek() != '/') {
      return false;
    }
    int slash = cursor.position();
    StatementKind kind = cursor.statementAt(slash);
    if (depth > 0) {
      return mayStartStatement()
          && (slash < unclosedUntil || (kind != null && isUnmistakable(kind)));
    }
    Token last = cursor.tokens().getLast();
    if (!last.kind().endsOperand() || cursor.atForeignComment()) {
      return true;
    }
    if (kind == null && !(cursor.isApart() && cursor.atSlashWord(slash))) {
      return false;
    }
    if (isCompared(slash)) {
      cursor.mistake(ambiguousDivision(cursor.source().span(slash, slash + 1)));
      return false;
    }
    // A closing parenthesis most often ends the statement's own list.
    slashAfterOperand = last.is(TokenKind.CLOSE) ? -1 : slash;
    return true;
  }

  /** Whether an operator follows the word: {@code /count EQ 2}, but not {@code /COUNT ct}. */
  private boolean isCompared(int slash) {
    int next = cursor.afterBlanks(cursor.skip(slash + 1, Characters::isNamePart));
    String word = cursor.wordAt(next);
    if (!Words.COMPARISONS.has(word)) {
      return "<>!".indexOf(cursor.charAt(next)) >= 0;
    }
    int operand = cursor.afterBlanks(next + word.length());
    return cursor.statementAt(slash) != StatementKind.JOIN
        && !cursor.endsLine(operand)
        && cursor.charAt(operand) != '/'
        && !Words.CLAUSES.has(cursor.wordAt(operand));
  }

  private static Diagnostic ambiguousDivision(Span slash) {
    return Diagnostic.error(
        slash,
        "a / right before a word starts a statement; to divide, put blanks on both sides of it",
        Fix.of("Put blanks around the /", slash, " / "));
  }

  private boolean mayStartStatement() {
    int slash = cursor.position();
    if (!cursor.atSlashWord(slash)) {
      return false;
    }
    int lastEnd = cursor.tokens().getLast().end();
    return cursor.source().lineStart(slash) > lastEnd || cursor.statementAt(slash) != null;
  }

  /** No division goes on like {@code /FIELD=(} or {@code /OUTFILE=}. */
  private boolean isUnmistakable(StatementKind kind) {
    int next = cursor.afterBlanks(cursor.skip(cursor.position() + 1, Characters::isNamePart));
    return cursor.charAt(next) == '='
        && (kind == StatementKind.INFILE
            || kind == StatementKind.OUTFILE
            || (kind.shape() == Shape.LIST && cursor.charAt(cursor.afterBlanks(next + 1)) == '('));
  }

  /** Takes one token, and tells whether the statement can go on after it. */
  private boolean scanToken() {
    int c = cursor.peek();
    if (Characters.isQuote(c)) {
      return Quoted.scan(cursor, TokenKind.STRING);
    }
    int numberEnd = numberEnd();
    boolean goesOnAsName =
        Characters.isDigit(c) && Characters.isNameStart(cursor.charAt(numberEnd));
    if (Characters.isNameStart(c) || goesOnAsName) {
      scanUnlessUnopened(TokenKind.WORD, nameEnd(cursor));
    } else if (numberEnd > cursor.position()) {
      scanUnlessUnopened(TokenKind.NUMBER, numberEnd);
    } else {
      scanSymbol(c);
    }
    return true;
  }

  private void scanUnlessUnopened(TokenKind kind, int end) {
    if (!Quoted.scanUnopened(cursor, end)) {
      cursor.take(kind, end);
    }
  }

  private void scanSymbol(int c) {
    for (String foreign : Words.FOREIGN_OPERATORS.keySet()) {
      if (cursor.startsWith(foreign) && !assigns()) {
        cursor.take(TokenKind.STRAY, cursor.position() + foreign.length());
        return;
      }
    }
    for (String comparison : COMPARISONS) {
      if (cursor.startsWith(comparison)) {
        cursor.take(TokenKind.COMPARISON, cursor.position() + comparison.length());
        return;
      }
    }
    TokenKind kind =
        switch (c) {
          case '(' -> TokenKind.OPEN;
          case ')' -> TokenKind.CLOSE;
          case '[' -> TokenKind.OPEN_BRACKET;
          case ']' -> TokenKind.CLOSE_BRACKET;
          case ',' -> TokenKind.COMMA;
          case '=' -> TokenKind.EQUALS;
          case '+', '-' -> TokenKind.SIGN;
          case '*', '/' -> TokenKind.FACTOR;
          default -> TokenKind.STRAY;
        };
    depth = Math.max(0, depth + kind.depthChange());
    cursor.take(kind, cursor.position() + Character.charCount(c));
  }

  /** Whether the {@code =} of an attribute stands here, as in {@code SEP=>}. */
  private boolean assigns() {
    return cursor.peek() == '=' && AttributeKind.isKnown(cursor.tokens().getLast().text());
  }

  /** A name runs on over a dot, and over a hyphen that has no blank after it. */
  static int nameEnd(Cursor cursor) {
    int end = cursor.skip(cursor.position(), Characters::isNamePart);
    while (cursor.charAt(end) == '.'
        || (cursor.charAt(end) == '-' && Characters.isNamePart(cursor.charAt(end + 1)))) {
      end = cursor.skip(end + 1, Characters::isNamePart);
    }
    return end;
  }

  /** The end of digits and variables with a point and an exponent; the position if none is here. */
  private int numberEnd() {
    int start = cursor.position();
    int end = digitsEnd(start);
    if (cursor.charAt(end) == '.' && (end > start || digitsEnd(end + 1) > end + 1)) {
      end = digitsEnd(end + 1);
    }
    if (end == start || Character.toUpperCase(cursor.charAt(end)) != 'E') {
      return end;
    }
    int exponent = end + ("+-".indexOf(cursor.charAt(end + 1)) < 0 ? 1 : 2);
    return digitsEnd(exponent) > exponent ? digitsEnd(exponent) : end;
  }

  private int digitsEnd(int start) {
    int end = start;
    while (true) {
      end = cursor.skip(end, Characters::isDigit);
      Literals.Variable variable = Literals.variableAt(cursor.source().text(), end);
      if (variable == null) {
        return end;
      }
      end = variable.end();
    }
  }
}
