package org.sluice.lang.lexer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.catalog.Shape;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.source.Limits;
import org.sluice.lang.source.SourceText;

/** A position in a script, with the tokens of the statement that is being read. */
final class Cursor {
  /** What {@link #peek} gives past the end. */
  static final int END = -1;

  private final SourceText source;
  private final String text;
  private final List<Token> comments = new ArrayList<>();
  private final List<Token> tokens = new ArrayList<>();
  private final List<Diagnostic> mistakes = new ArrayList<>();
  private int position;
  private int tokensLeft = Integer.MAX_VALUE;

  Cursor(SourceText source) {
    this.source = source;
    this.text = source.text();
  }

  /** Makes {@link #take} refuse to go on after so many more tokens. */
  void limitTokens(int most) {
    tokensLeft = most;
  }

  /** A state to go back to. */
  record Mark(int position, int tokens, int comments, int mistakes) {}

  Mark mark() {
    return new Mark(position, tokens.size(), comments.size(), mistakes.size());
  }

  void reset(Mark mark) {
    position = mark.position();
    tokens.subList(mark.tokens(), tokens.size()).clear();
    comments.subList(mark.comments(), comments.size()).clear();
    mistakes.subList(mark.mistakes(), mistakes.size()).clear();
  }

  SourceText source() {
    return source;
  }

  int position() {
    return position;
  }

  List<Token> comments() {
    return comments;
  }

  /** The current statement's tokens, which a scanner may mend. */
  List<Token> tokens() {
    return tokens;
  }

  int peek() {
    return charAt(position);
  }

  int charAt(int index) {
    return index >= 0 && index < text.length() ? text.codePointAt(index) : END;
  }

  boolean startsWith(String expected) {
    return text.startsWith(expected, position);
  }

  /** Whether only a comment, if anything, is left of the line at this index. */
  boolean endsLine(int index) {
    int c = charAt(index);
    return c == END || c == '#' || Characters.isLineEnd(c);
  }

  boolean continuesLine(int index) {
    return Characters.continuationEnd(text, index) >= 0;
  }

  /** The first index from this one on whose character fails the test. */
  int skip(int index, IntPredicate test) {
    int end = index;
    while (end < text.length() && test.test(charAt(end))) {
      end += Character.charCount(charAt(end));
    }
    return end;
  }

  int afterBlanks(int index) {
    return skip(index, Characters::isBlank);
  }

  /** The letters, digits and underscores from an index on. */
  String wordAt(int index) {
    return text.substring(index, skip(index, Characters::isNamePart));
  }

  /** Whether a slash and a letter stand here, as at the start of a statement. */
  boolean atSlashWord(int index) {
    return charAt(index) == '/' && Characters.isNameStart(charAt(index + 1));
  }

  /** Whether a comment starts here as it would in other languages. */
  boolean atForeignComment() {
    return startsWith("//") || startsWith("/*");
  }

  /** The statement that a slash and a word here spell, if they do. */
  @Nullable StatementKind statementAt(int index) {
    return atSlashWord(index) ? StatementKind.ALL.find(wordAt(index + 1)) : null;
  }

  /** Whether blanks or line ends lie between the last token and the position. */
  boolean isApart() {
    return position > tokens.getLast().end();
  }

  /** Skips blanks and continuations, and if asked to, line ends and comments as well. */
  void skipSpace(boolean overLines) {
    while (true) {
      position = afterBlanks(position);
      if (peek() == '\\' && endsLine(afterBlanks(position + 1))) {
        position = afterBlanks(position + 1);
        skipRestOfLine();
      } else if (overLines && peek() != END && endsLine(position)) {
        skipRestOfLine();
      } else {
        return;
      }
    }
  }

  private void skipRestOfLine() {
    int end = skip(position, c -> !Characters.isLineEnd(c));
    if (end > position) {
      comments.add(new Token(TokenKind.COMMENT, source, position, end));
    }
    position = Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
  }

  /** Makes a token of the text from the position up to {@code end}. */
  Token take(TokenKind kind, int end) {
    var token = new Token(kind, source, position, end);
    if (tokens.size() >= tokensLeft) {
      throw new LimitException(token.span(), Limits.TOO_MANY_TOKENS);
    }
    tokens.add(token);
    position = end;
    return token;
  }

  /** Makes a token of the next character, if it is this one. */
  boolean takeIf(char expected, TokenKind kind) {
    if (peek() != expected) {
      return false;
    }
    take(kind, position + 1);
    return true;
  }

  /** Records a mistake, unless the statement has one already, from which this may well follow. */
  void mistake(Diagnostic mistake) {
    if (mistakes.isEmpty()) {
      mistakes.add(mistake);
    }
  }

  /** Hands over the current statement and starts the next. */
  Phrase finish(@Nullable StatementKind kind, Shape shape) {
    var found = new ArrayList<>(mistakes);
    List<Token> cast = Roles.assign(tokens, shape, found);
    tokensLeft -= tokens.size();
    tokens.clear();
    mistakes.clear();
    return new Phrase(kind, cast, List.copyOf(found));
  }
}
