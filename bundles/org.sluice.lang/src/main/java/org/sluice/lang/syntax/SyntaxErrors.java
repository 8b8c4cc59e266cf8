package org.sluice.lang.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Shape;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.catalog.Words;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Fix;
import org.sluice.lang.diagnostic.Spelling;
import org.sluice.lang.lexer.Literals;
import org.sluice.lang.lexer.Phrase;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;

/** Says in a user's words why a statement does not fit the grammar. */
final class SyntaxErrors {
  private static final Map<TokenKind, String> EXPECTED =
      Map.of(
          TokenKind.LIST_CLOSE, "a comma or )",
          TokenKind.CLOSE, "a closing )",
          TokenKind.CLOSE_BRACKET, "a closing ]",
          TokenKind.CLOSE_BRACE, "a comma or }",
          TokenKind.THEN, "THEN",
          TokenKind.EQUALS, "=",
          TokenKind.NUMBER, "a number");

  private static final int LONGEST_QUOTE = 40;

  private SyntaxErrors() {}

  static Diagnostic explain(StatementKind kind, Phrase phrase, ModelParser.Slip slip) {
    List<Token> tokens = phrase.tokens();
    Token before = tokens.get(slip.index() - 1);
    String expected = expected(kind, before, slip);
    if (slip.index() == tokens.size()) {
      return Diagnostic.error(before.span(), "expected " + expected + " after " + describe(before));
    }
    Token found = tokens.get(slip.index());
    Diagnostic particular = particular(kind, phrase, before, found);
    if (particular != null) {
      return particular;
    }
    String message = "expected " + expected + ", but found " + describe(found);
    return Diagnostic.misspelt(found.span(), message, likelyOperator(kind, before, found));
  }

  /** Mistakes that are common enough to deserve advice of their own. */
  private static @Nullable Diagnostic particular(
      StatementKind kind, Phrase phrase, Token before, Token found) {
    if (found.is(TokenKind.CLOSE) && isSurplus(phrase, found)) {
      return Diagnostic.error(
          found.span(), "this ) closes nothing", Fix.of("Remove the )", found.span(), ""));
    }
    if (Forms.lacksWhere(kind, phrase)) {
      return Forms.missingWhere(kind, phrase);
    }
    Diagnostic on = Forms.onForWhere(kind, phrase);
    if (on != null) {
      return on;
    }
    if (found.spells(",") && followsBreak(phrase, found)) {
      return Diagnostic.error(
          found.span(),
          "BREAK takes one condition; for a change in either of two fields, write BREAK a OR b",
          Fix.of("Change to OR", found.span(), " OR "));
    }
    if (kind == StatementKind.DATA && found.spells("{")) {
      return Diagnostic.error(found.span(), "/DATA takes no count in braces; write the text out");
    }
    if (before.is(TokenKind.EQUALS) && isSymbol(found)) {
      return Diagnostic.misspelt(
          found.span(), "expected a value after =", Literals.quote(found.text()));
    }
    if (Words.FOREIGN_OPERATORS.containsKey(found.text())) {
      return foreignOperator(found);
    }
    if (found.is(TokenKind.PATH) || found.is(TokenKind.TEXT)) {
      return Diagnostic.error(
          found.span(),
          "expected the next statement here; a value that holds blanks needs quotes around it");
    }
    return null;
  }

  /** The fix has blanks of its own, as {@code a<>b} must not become one name. */
  private static Diagnostic foreignOperator(Token operator) {
    String ours = requireNonNull(Words.FOREIGN_OPERATORS.get(operator.text()));
    String text = operator.source().text();
    boolean spaced = text.startsWith(" " + operator.text() + " ", operator.start() - 1);
    return Diagnostic.error(
        operator.span(),
        "there is no operator " + operator.text() + "; did you mean " + ours + "?",
        Fix.of("Change to " + ours, operator.span(), spaced ? ours : " " + ours + " "));
  }

  private static boolean followsBreak(Phrase phrase, Token found) {
    return phrase.tokens().reversed().stream()
        .filter(token -> token.is(TokenKind.CLAUSE) && token.start() < found.start())
        .limit(1)
        .anyMatch(clause -> clause.spells("BREAK"));
  }

  private static boolean isSymbol(Token token) {
    return token.is(TokenKind.STRAY) || token.is(TokenKind.FACTOR);
  }

  private static boolean isSurplus(Phrase phrase, Token close) {
    int depth = 0;
    for (Token token : phrase.tokens()) {
      depth += token.kind().depthChange();
      if (token.start() == close.start()) {
        break;
      }
    }
    return depth < 0;
  }

  private static String expected(StatementKind kind, Token before, ModelParser.Slip slip) {
    if (slip.endWasExpected() && !before.is(TokenKind.EQUALS)) {
      return "the end of " + kind.keyword();
    }
    String token = slip.expected() == null ? null : EXPECTED.get(slip.expected());
    if (token != null) {
      return token;
    }
    if (kind.shape() == Shape.PATHS) {
      return "a file's name";
    }
    return switch (before.kind()) {
      case LIST_OPEN -> AttributeKind.of(kind) != null ? "a name" : "a value";
      case LIST_COMMA -> AttributeKind.of(kind) != null ? "an attribute" : "a value";
      case AND, OR, NOT, IF -> "a condition";
      case CLAUSE -> before.spells("FROM") ? "a value" : "a condition";
      default -> "a value";
    };
  }

  private static @Nullable String likelyOperator(StatementKind kind, Token before, Token found) {
    if (!found.is(TokenKind.WORD) || !before.kind().endsOperand() || Words.isInfix(found.text())) {
      return null;
    }
    var operators = new ArrayList<>(Words.CONNECTIVES.spellings());
    operators.addAll(Words.COMPARISONS.spellings());
    if (kind.shape() == Shape.AGGREGATE) {
      operators.addAll(Words.CLAUSES.spellings());
    }
    return Spelling.closest(found.text(), operators);
  }

  /** Never quotes a string or a path, which may hold a password. */
  private static String describe(Token token) {
    String text = token.text();
    return switch (token.kind()) {
      case STRING -> "a string";
      case PATH -> "a path";
      case COMMA, LIST_COMMA -> "a comma";
      default -> text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    };
  }
}
