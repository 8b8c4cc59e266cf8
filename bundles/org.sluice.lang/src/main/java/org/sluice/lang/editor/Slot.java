package org.sluice.lang.editor;

import java.util.List;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Shape;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.lexer.Phrase;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;

/**
 * What can stand at a place in a statement, judged from the tokens before it. Completion offers it,
 * and colours, hover and the formatter tell by it what a word is.
 */
enum Slot {
  /** A statement's own word; also the place after a statement that is complete. */
  STATEMENT,
  /** The first item of a {@code /FIELD}: a new name, or a value. */
  SUBJECT,
  OPERAND,
  OPERATOR,
  ATTRIBUTE,
  TYPE,
  CONDITION_NAME,
  /** The word after {@code /INCLUDE} or {@code /OMIT}. */
  WHERE,
  JOIN_WORD,
  /** The name of an aggregate's result, which a field may already have. */
  AGGREGATE_NAME,
  SET_OPTION,
  SELECTION,
  SEARCH,
  CAPTION_ARGUMENT,
  PROCESS,
  CHARSET,
  PATH,
  /** A name that the author makes up. */
  NEW_NAME,
  /** A value about which the language knows nothing. */
  OTHER;

  static Slot of(Phrase phrase, int index) {
    StatementKind kind = phrase.kind();
    if (index == 0) {
      return STATEMENT;
    }
    Token before = phrase.tokens().get(index - 1);
    if (kind == null) {
      return OTHER;
    }
    if (before.is(TokenKind.LIST_CLOSE)) {
      return STATEMENT;
    }
    return switch (kind.shape()) {
      case FLAG -> STATEMENT;
      case VALUE, PATH, PATHS -> before.kind().endsOperand() ? STATEMENT : value(kind);
      case JOIN ->
          index == 1 || before.is(TokenKind.JOIN_WORD) ? JOIN_WORD : inItem(kind, phrase, index);
      case FILTER -> index == 1 ? WHERE : inItem(kind, phrase, index);
      case LIST, EXPRESSIONS, AGGREGATE -> inItem(kind, phrase, index);
    };
  }

  private static Slot value(StatementKind kind) {
    return switch (kind) {
      case PROCESS -> PROCESS;
      case CHARSET -> CHARSET;
      case ALIAS -> NEW_NAME;
      case SEED, FILE -> OTHER;
      default -> kind.shape() == Shape.VALUE ? OTHER : PATH;
    };
  }

  private static Slot inItem(StatementKind kind, Phrase phrase, int index) {
    List<Token> tokens = phrase.tokens();
    Token before = tokens.get(index - 1);
    if (startsItems(tokens, index)) {
      return firstItem(kind);
    }
    if (before.is(TokenKind.LIST_COMMA)) {
      return kind.shape() == Shape.EXPRESSIONS
          ? CAPTION_ARGUMENT
          : AttributeKind.of(kind) != null ? ATTRIBUTE : OPERAND;
    }
    if (before.is(TokenKind.EQUALS)) {
      Token name = tokens.get(index - 2);
      boolean isSubject = kind.hasSubject() && startsItems(tokens, index - 2);
      return isSubject ? OPERAND : after(name);
    }
    if (!before.kind().endsOperand()) {
      return OPERAND;
    }
    return endsSetPart(tokens, index - 1) ? SET_OPTION : OPERATOR;
  }

  private static boolean startsItems(List<Token> tokens, int index) {
    Token before = tokens.get(index - 1);
    return index == 1
        || before.is(TokenKind.LIST_OPEN)
        || (index == 2 && before.is(TokenKind.EQUALS));
  }

  private static Slot firstItem(StatementKind kind) {
    if (kind == StatementKind.CONDITION) {
      return NEW_NAME;
    }
    if (kind.shape() == Shape.AGGREGATE) {
      return AGGREGATE_NAME;
    }
    if (kind == StatementKind.FIELD) {
      return SUBJECT;
    }
    return AttributeKind.of(kind) != null && !kind.hasSubject() ? ATTRIBUTE : OPERAND;
  }

  /** The slot after a word and its {@code =}. */
  private static Slot after(Token name) {
    if (name.is(TokenKind.SET) || name.is(TokenKind.SELECTION)) {
      return PATH;
    }
    return switch (name.word()) {
      case "TYPE" -> TYPE;
      case "SELECT" -> SELECTION;
      case "SEARCH" -> SEARCH;
      case "CONDITION" -> CONDITION_NAME;
      case "TEST", "FROM", "BREAK", "WHERE" -> OPERAND;
      default -> OTHER;
    };
  }

  private static boolean endsSetPart(List<Token> tokens, int index) {
    Token token = tokens.get(index);
    return token.is(TokenKind.PATH)
        || token.is(TokenKind.CLOSE_BRACKET)
        || token.is(TokenKind.CLOSE_BRACE)
        || (index > 1 && tokens.get(index - 2).is(TokenKind.SET_OPTION));
  }
}
