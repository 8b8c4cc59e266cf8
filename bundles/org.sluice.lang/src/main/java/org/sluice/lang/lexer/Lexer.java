package org.sluice.lang.lexer;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.catalog.Shape;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.source.Limits;
import org.sluice.lang.source.SourceText;

/** Reads a script statement by statement. It accepts any text, in time linear in its length. */
public final class Lexer {
  private final Cursor cursor;
  private final ValueMode values;
  private final ExpressionMode expressions;

  public Lexer(SourceText source) {
    cursor = new Cursor(source);
    values = new ValueMode(cursor);
    expressions = new ExpressionMode(cursor);
  }

  /** The next statement; null after the last. */
  public @Nullable Phrase next() {
    cursor.skipSpace(true);
    if (cursor.peek() == Cursor.END) {
      return null;
    }
    if (cursor.atForeignComment() || (cursor.peek() != '/' && !atStatementWithoutSlash())) {
      return strayText();
    }
    StatementKind kind = scanKeyword();
    cursor.skipSpace(false);
    cursor.takeIf('=', TokenKind.EQUALS);
    cursor.skipSpace(false);
    Shape shape = kind != null ? kind.shape() : cursor.peek() == '(' ? Shape.LIST : Shape.PATHS;
    switch (shape) {
      case VALUE, PATH, PATHS -> values.scan(shape);
      case JOIN -> {
        values.scanJoinWords();
        expressions.scan(false);
      }
      case FLAG, LIST, EXPRESSIONS, FILTER, AGGREGATE ->
          expressions.scan(kind == StatementKind.FIELD || kind == StatementKind.FIELD_PREDICATE);
    }
    return cursor.finish(kind, shape);
  }

  /** All statements that are left. */
  public List<Phrase> remaining() {
    var phrases = new ArrayList<Phrase>();
    for (Phrase phrase = next(); phrase != null; phrase = next()) {
      phrases.add(phrase);
    }
    return phrases;
  }

  /**
   * As {@link #remaining}, for a script that is to be compiled.
   *
   * @throws LimitException at the first token, or field of a section, that is one too many
   */
  public List<Phrase> remainingWithinLimits() {
    cursor.limitTokens(Limits.TOKENS);
    var phrases = new ArrayList<Phrase>();
    int fields = 0;
    for (Phrase phrase = next(); phrase != null; phrase = next()) {
      StatementKind kind = phrase.kind();
      if (kind == StatementKind.FIELD && ++fields > Limits.FIELDS) {
        throw new LimitException(phrase.first().span(), Limits.TOO_MANY_FIELDS);
      }
      // A fragment may start a section of its own.
      if (kind != null && (kind.opensSection() || kind == StatementKind.SPECIFICATION)) {
        fields = 0;
      }
      phrases.add(phrase);
    }
    return phrases;
  }

  /** The comments passed so far. */
  public List<Token> comments() {
    return Collections.unmodifiableList(cursor.comments());
  }

  private boolean atStatementWithoutSlash() {
    String word = cursor.wordAt(cursor.position());
    int next = cursor.afterBlanks(cursor.position() + word.length());
    return StatementKind.ALL.has(word) && (cursor.charAt(next) == '=' || cursor.endsLine(next));
  }

  /** A misspelt statement is read as the likeliest one, so that what it defines is still known. */
  private @Nullable StatementKind scanKeyword() {
    int start = cursor.position() + (cursor.peek() == '/' ? 1 : 0);
    String word = cursor.wordAt(start);
    Token keyword = cursor.take(TokenKind.STATEMENT, start + word.length());
    StatementKind kind = StatementKind.ALL.guess(word);
    String better = kind == null ? null : kind.keyword();
    if (keyword.start() == start) {
      cursor.mistake(Diagnostic.misspelt(keyword.span(), "a statement starts with /", better));
    } else if (word.isEmpty()) {
      cursor.mistake(
          Diagnostic.error(keyword.span(), "expected a statement's name right after this /"));
    } else if (!StatementKind.ALL.has(word)) {
      boolean mayDivide = better == null && expressions.mightDivide(keyword.start());
      String advice = mayDivide ? "; to divide, put blanks on both sides of the /" : "";
      cursor.mistake(
          Diagnostic.misspelt(keyword.span(), "unknown statement /" + word + advice, better));
    }
    return kind;
  }

  /** Takes the text up to a comment, the line's end, or something that looks like a statement. */
  private Phrase strayText() {
    int end = cursor.position();
    int next = end;
    while (!cursor.endsLine(next) && cursor.statementAt(next) == null) {
      end = cursor.skip(next, c -> !Characters.isBlank(c) && !Characters.isLineEnd(c));
      next = cursor.afterBlanks(end);
    }
    cursor.take(TokenKind.STRAY, end);
    return cursor.finish(null, Shape.FLAG);
  }

  /** Whether text is one name, such as {@code unit_price} or {@code east-2}. */
  public static boolean isName(String text) {
    var cursor = new Cursor(new SourceText(Path.of(""), text));
    return Characters.isNameStart(cursor.peek())
        && ExpressionMode.nameEnd(cursor) == text.length()
        && !text.contains(".");
  }
}
