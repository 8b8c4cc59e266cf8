package org.sluice.lang.lexer;

import java.util.Locale;
import org.sluice.engine.plan.Span;
import org.sluice.lang.source.SourceText;

/** A piece of a script. An empty one stands for punctuation that the author left out. */
public record Token(TokenKind kind, SourceText source, int start, int end) {

  public String text() {
    return source.text().substring(start, end);
  }

  /** The text in upper case, which is how words compare. */
  public String word() {
    return text().toUpperCase(Locale.ROOT);
  }

  public boolean is(TokenKind other) {
    return kind == other;
  }

  /** Whether the text is this word, in any letter case. */
  public boolean spells(String word) {
    return end - start == word.length()
        && source.text().regionMatches(true, start, word, 0, word.length());
  }

  public boolean isEmpty() {
    return start == end;
  }

  public boolean isQuoted() {
    return !isEmpty() && Characters.isQuote(source.text().charAt(start));
  }

  /** Whether only blanks stand before the token on its line. */
  public boolean startsLine() {
    String before = source.text().substring(source.lineStart(start), start);
    return before.chars().allMatch(Characters::isBlank);
  }

  public Span span() {
    return source.span(start, end);
  }

  /** From this token's start to the end of a later one. */
  public Span through(Token last) {
    return source.span(start, last.end);
  }

  /** The empty place before this token. */
  public Span before() {
    return source.span(start, start);
  }

  /** The empty place after this token. */
  public Span after() {
    return source.span(end, end);
  }

  Token as(TokenKind role) {
    return role == kind ? this : new Token(role, source, start, end);
  }

  /** An empty token at this one's end. */
  Token followedByImplied(TokenKind implied) {
    return new Token(implied, source, end, end);
  }
}
