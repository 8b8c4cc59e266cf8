package org.sluice.lang.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.lexer.Phrase;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;

/**
 * A parsed statement.
 *
 * @param damaged whether it has a syntax error, so that parts of it may be missing
 */
public record Statement(
    StatementKind kind,
    Phrase phrase,
    Arguments arguments,
    List<Attribute> attributes,
    boolean damaged) {

  public Token keyword() {
    return phrase.first();
  }

  /** The place of the statement's word. */
  public Span at() {
    return keyword().span();
  }

  public boolean is(StatementKind other) {
    return kind == other;
  }

  public Arguments.Item firstItem() {
    List<Arguments.Item> items = arguments.items();
    return items.isEmpty()
        ? new Arguments.Item(null, new Term.Missing(keyword()))
        : items.getFirst();
  }

  /** The value of the first item, which for most statements is the only one. */
  public Term value() {
    return firstItem().value();
  }

  /** Where another item would go: before the closing parenthesis, if there is one. */
  public Span endOfItems() {
    List<Token> tokens = phrase.tokens();
    return tokens.get(tokens.size() - (tokens.getLast().is(TokenKind.LIST_CLOSE) ? 2 : 1)).after();
  }

  public @Nullable Attribute attribute(AttributeKind wanted) {
    for (Attribute attribute : attributes) {
      if (attribute.kind() == wanted) {
        return attribute;
      }
    }
    return null;
  }

  /** The value after WHERE, FROM or BREAK. */
  public @Nullable Term clause(String word) {
    for (Arguments.Clause clause : arguments.clauses()) {
      if (clause.keyword().spells(word)) {
        return clause.value();
      }
    }
    return null;
  }
}
