package org.sluice.lang.lexer;

import java.util.EnumSet;
import java.util.Set;

/** The terminals of the grammar, under the same names, and comments. */
public enum TokenKind {
  /** A slash and its word. */
  STATEMENT,
  /** An {@code =} that assigns. */
  EQUALS,
  /** The punctuation of a statement's own items, as opposed to that of calls inside them. */
  LIST_OPEN,
  LIST_COMMA,
  LIST_CLOSE,
  /** The word before an item's {@code =}. */
  LABEL,
  JOIN_WORD,
  /** WHERE, FROM or BREAK. */
  CLAUSE,
  RUNNING,
  SET,
  /** The FIRST of {@code SET FIRST = path}. */
  SELECTION,
  SET_OPTION,
  OPEN_BRACE,
  CLOSE_BRACE,
  OPEN_BRACKET,
  /** The bracket of {@code ROW[2]}. */
  OPEN_INDEX,
  CLOSE_BRACKET,
  IF,
  THEN,
  /** An ELSE before an IF. */
  ELSE_IF,
  ELSE,
  OR,
  AND,
  NOT,
  COMPARISON,
  /** Plus or minus. */
  SIGN,
  /** Times or divided by. */
  FACTOR,
  FUNCTION,
  OPEN,
  COMMA,
  CLOSE,
  WORD,
  STRING,
  /** Digits, or variables in their place. */
  NUMBER,
  /** Quoted or not. */
  PATH,
  /** A value without quotes that need not be a word, such as {@code 5%}. */
  TEXT,
  /** An entry such as {@code [1,9)} in an inline set. */
  RANGE,
  /** Text that means nothing where it stands. */
  STRAY,
  COMMENT;

  private static final Set<TokenKind> VALUES = EnumSet.of(WORD, STRING, NUMBER, PATH, TEXT, RANGE);
  private static final Set<TokenKind> CLOSERS = EnumSet.of(CLOSE, CLOSE_BRACKET, CLOSE_BRACE);

  /** By how much such a token deepens the parentheses of calls and groups. */
  public int depthChange() {
    return this == OPEN ? 1 : this == CLOSE ? -1 : 0;
  }

  /** Whether such a token starts a part of a field's SET: its source, an option or its keys. */
  public boolean startsSetPart() {
    return this == SET || this == SET_OPTION || this == OPEN_BRACKET;
  }

  /** Whether an operator, rather than an operand, comes after such a token. */
  public boolean endsOperand() {
    return VALUES.contains(this) || CLOSERS.contains(this);
  }
}
