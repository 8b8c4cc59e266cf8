package org.sluice.lang.lexer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Shape;
import org.sluice.lang.catalog.TypeName;
import org.sluice.lang.catalog.Words;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Fix;

/**
 * Gives each token of a statement the role that its place implies. After an operand, {@code AND}
 * joins two tests; where an operand is due, it names a field. That is why no word is reserved.
 */
final class Roles {
  private static final Set<TokenKind> ASSIGNED_TO =
      EnumSet.of(
          TokenKind.STATEMENT,
          TokenKind.LABEL,
          TokenKind.SET,
          TokenKind.SELECTION,
          TokenKind.SET_OPTION,
          TokenKind.CLAUSE,
          TokenKind.RUNNING);

  private static final Set<TokenKind> OPENERS =
      EnumSet.of(
          TokenKind.LIST_OPEN,
          TokenKind.OPEN,
          TokenKind.OPEN_BRACKET,
          TokenKind.OPEN_INDEX,
          TokenKind.OPEN_BRACE);

  private final List<Token> tokens;
  private final Shape shape;
  private final List<Diagnostic> mistakes;
  private final boolean wasSound;
  private final List<Token> cast = new ArrayList<>();
  private final Deque<TokenKind> open = new ArrayDeque<>();
  private int index;
  private boolean inSet;

  private Roles(List<Token> tokens, Shape shape, List<Diagnostic> mistakes) {
    this.tokens = tokens;
    this.shape = shape;
    this.mistakes = mistakes;
    this.wasSound = mistakes.isEmpty();
  }

  /**
   * Returns the tokens in their roles. A forgotten comma is supplied, and added to the mistakes.
   */
  static List<Token> assign(List<Token> tokens, Shape shape, List<Diagnostic> mistakes) {
    return new Roles(tokens, shape, mistakes).assign();
  }

  private List<Token> assign() {
    cast.add(tokens.getFirst());
    for (index = 1; index < tokens.size(); index++) {
      Token token = tokens.get(index);
      if (lacksCommaBefore(token)) {
        supplyComma(token);
      }
      add(token.as(role(token)));
    }
    return List.copyOf(cast);
  }

  private void add(Token token) {
    cast.add(token);
    if (OPENERS.contains(token.kind())) {
      open.push(token.kind());
    }
    inSet = token.kind().startsSetPart() || (inSet && !token.is(TokenKind.LIST_COMMA));
  }

  private TokenKind role(Token token) {
    return switch (token.kind()) {
      case WORD -> wordRole(token.word());
      case OPEN -> atStart() && shape.hasList() ? TokenKind.LIST_OPEN : TokenKind.OPEN;
      case CLOSE -> closeParenthesis();
      case COMMA -> commaRole();
      case EQUALS -> ASSIGNED_TO.contains(last().kind()) ? TokenKind.EQUALS : TokenKind.COMPARISON;
      case OPEN_BRACKET -> inSet && last().spells("ROW") ? TokenKind.OPEN_INDEX : token.kind();
      case CLOSE_BRACKET, CLOSE_BRACE -> closeBracket(token.kind());
      default -> token.kind();
    };
  }

  /** The first comma of {@code SEP=,,} is a value that lacks its quotes. */
  private TokenKind commaRole() {
    if (last().is(TokenKind.EQUALS) && (is(1, TokenKind.COMMA) || is(1, TokenKind.CLOSE))) {
      return TokenKind.STRAY;
    }
    return amongItems() ? TokenKind.LIST_COMMA : TokenKind.COMMA;
  }

  private TokenKind closeParenthesis() {
    TokenKind opener = open.poll();
    while (opener != null && opener != TokenKind.OPEN && opener != TokenKind.LIST_OPEN) {
      opener = open.poll();
    }
    return opener == TokenKind.LIST_OPEN ? TokenKind.LIST_CLOSE : TokenKind.CLOSE;
  }

  private TokenKind closeBracket(TokenKind closer) {
    if (!amongItems() && open.peek() != TokenKind.OPEN) {
      open.pop();
    }
    return closer;
  }

  private TokenKind wordRole(String word) {
    if (shape == Shape.FILTER && atStart() && word.equals("WHERE")) {
      return TokenKind.CLAUSE;
    }
    if (last().kind().endsOperand() || last().is(TokenKind.RUNNING)) {
      return inSet && amongItems() && is(1, TokenKind.EQUALS) ? TokenKind.SET_OPTION : infix(word);
    }
    if (atItemStart() && is(1, TokenKind.EQUALS)) {
      boolean option = last().is(TokenKind.LIST_COMMA) && Words.SET_OPTIONS.has(word);
      return option ? TokenKind.SET_OPTION : TokenKind.LABEL;
    }
    if (isPrefix(0)) {
      return TokenKind.valueOf(word);
    }
    return is(1, TokenKind.OPEN) ? TokenKind.FUNCTION : TokenKind.WORD;
  }

  private TokenKind infix(String word) {
    if (Words.COMPARISONS.has(word)) {
      return TokenKind.COMPARISON;
    }
    if (Words.CONNECTIVES.has(word)) {
      boolean beforeIf = word.equals("ELSE") && isPrefix(1) && tokens.get(index + 1).spells("IF");
      return beforeIf ? TokenKind.ELSE_IF : TokenKind.valueOf(word);
    }
    if (shape == Shape.AGGREGATE && open.isEmpty() && Words.CLAUSES.has(word)) {
      return word.equals("RUNNING") ? TokenKind.RUNNING : TokenKind.CLAUSE;
    }
    return TokenKind.WORD;
  }

  /** IF and NOT are operators before an operand; in {@code not EQ 1}, the first word is a name. */
  private boolean isPrefix(int ahead) {
    if (!is(ahead, TokenKind.WORD) || !Words.PREFIXES.has(tokens.get(index + ahead).text())) {
      return false;
    }
    if (isInfixWord(ahead + 1)) {
      return !startsOperand(ahead + 2) || isInfixWord(ahead + 2);
    }
    return startsOperand(ahead + 1);
  }

  private boolean isInfixWord(int ahead) {
    return is(ahead, TokenKind.WORD) && Words.isInfix(tokens.get(index + ahead).text());
  }

  private boolean startsOperand(int ahead) {
    return is(ahead, TokenKind.WORD)
        || is(ahead, TokenKind.STRING)
        || is(ahead, TokenKind.NUMBER)
        || is(ahead, TokenKind.OPEN)
        || is(ahead, TokenKind.SIGN);
  }

  private boolean lacksCommaBefore(Token token) {
    if (shape != Shape.LIST || !last().kind().endsOperand() || !amongItems()) {
      return false;
    }
    if (token.is(TokenKind.SET)) {
      return !inSet;
    }
    return token.is(TokenKind.WORD)
        && (AttributeKind.isKnown(token.text()) || TypeName.ALL.has(token.text()));
  }

  private void supplyComma(Token next) {
    if (wasSound) {
      mistakes.add(
          Diagnostic.error(
              next.span(),
              "a comma is missing before " + next.text(),
              Fix.of("Insert the comma", last().after(), ",")));
    }
    add(last().followedByImplied(TokenKind.LIST_COMMA));
  }

  private Token last() {
    return cast.getLast();
  }

  private boolean is(int ahead, TokenKind kind) {
    return index + ahead < tokens.size() && tokens.get(index + ahead).is(kind);
  }

  /** Whether only the statement's word and its {@code =} came before. */
  private boolean atStart() {
    return index == 1 || (index == 2 && last().is(TokenKind.EQUALS));
  }

  private boolean atItemStart() {
    return (shape == Shape.LIST || shape == Shape.FILTER)
        && (atStart() || last().is(TokenKind.LIST_OPEN) || last().is(TokenKind.LIST_COMMA));
  }

  private boolean amongItems() {
    return open.isEmpty() || open.peek() == TokenKind.LIST_OPEN;
  }
}
