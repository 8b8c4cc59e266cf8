package org.sluice.lang.syntax;

import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.Shape;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.catalog.Words;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Fix;
import org.sluice.lang.diagnostic.Spelling;
import org.sluice.lang.lexer.Phrase;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.syntax.Arguments.Clause;
import org.sluice.lang.syntax.Arguments.Item;

/** Checks that a statement which fits the grammar also has the shape that the catalog gives it. */
final class Forms {
  private final StatementKind kind;
  private final Phrase phrase;
  private final Arguments arguments;

  private Forms(StatementKind kind, Phrase phrase, Arguments arguments) {
    this.kind = kind;
    this.phrase = phrase;
    this.arguments = arguments;
  }

  /** The first thing wrong with the statement's form; null if nothing is. */
  static @Nullable Diagnostic check(StatementKind kind, Phrase phrase, Arguments arguments) {
    return new Forms(kind, phrase, arguments).check();
  }

  private @Nullable Diagnostic check() {
    boolean isField = kind == StatementKind.FIELD || kind == StatementKind.FIELD_PREDICATE;
    if (!isField && !arguments.set().isEmpty()) {
      Token part = arguments.set().getFirst().head();
      return Diagnostic.error(part.span(), part.text() + " has no meaning in " + kind.keyword());
    }
    return switch (kind.shape()) {
      case FLAG -> phrase.tokens().size() > 1 ? takesNothing() : null;
      case VALUE, PATH -> items(1);
      case PATHS -> items(Integer.MAX_VALUE);
      case EXPRESSIONS -> items(kind == StatementKind.DATA ? 1 : Integer.MAX_VALUE);
      case LIST -> kind == StatementKind.CONDITION ? condition() : items(Integer.MAX_VALUE);
      case FILTER -> filter();
      case JOIN -> join();
      case AGGREGATE -> aggregate();
    };
  }

  private Diagnostic takesNothing() {
    Span surplus = phrase.tokens().get(1).through(phrase.tokens().getLast());
    return Diagnostic.error(surplus, kind.keyword() + " takes no value");
  }

  private @Nullable Diagnostic items(int most) {
    List<Item> items = arguments.items();
    if (items.isEmpty()) {
      return incomplete(kind.usage());
    }
    return items.size() > most
        ? Diagnostic.error(items.get(most).head().span(), kind.keyword() + " takes one value")
        : null;
  }

  private @Nullable Diagnostic condition() {
    return arguments.items().size() < 2 || !startsWithName()
        ? incomplete("/CONDITION=(name, TEST=(condition))")
        : null;
  }

  private @Nullable Diagnostic filter() {
    if (lacksWhere(kind, phrase)) {
      return missingWhere(kind, phrase);
    }
    return arguments.clauses().isEmpty() ? items(1) : null;
  }

  private @Nullable Diagnostic join() {
    Diagnostic on = onForWhere(kind, phrase);
    if (on != null) {
      return on;
    }
    JoinWords words = JoinWords.of(arguments.words());
    if (words.sides().size() < 2) {
      return incomplete(kind.usage());
    }
    Diagnostic split = splitKind(words.options());
    if (split != null) {
      return split;
    }
    for (Token option : words.options()) {
      if (!Words.JOIN_OPTIONS.has(option.text())) {
        return Words.JOIN_OPTIONS.unknown(option.span(), "kind of join", option.text());
      }
    }
    boolean unordered = words.options().stream().anyMatch(option -> option.spells("UNORDERED"));
    return arguments.clauses().isEmpty() && !unordered
        ? incomplete(kind.usage() + ", on one line or with a \\ before each line break")
        : null;
  }

  /**
   * The error for {@code LEFT OUTER} or {@code LEFT}, as SQL has them; null if neither is there.
   */
  private static @Nullable Diagnostic splitKind(List<Token> options) {
    for (int i = 0; i < options.size(); i++) {
      Token word = options.get(i);
      String outer = word.word() + "_OUTER";
      if (Words.JOIN_OPTIONS.has(outer)) {
        Token last =
            i + 1 < options.size() && options.get(i + 1).spells("OUTER")
                ? options.get(i + 1)
                : word;
        return Diagnostic.misspelt(word.through(last), "an outer join's kind is one word", outer);
      }
    }
    return null;
  }

  private @Nullable Diagnostic aggregate() {
    var seen = new HashSet<String>();
    for (Clause clause : arguments.clauses()) {
      Token word = clause.keyword();
      if (!seen.add(word.word())) {
        return Diagnostic.error(word.span(), word.word() + " is stated twice");
      }
    }
    if (kind == StatementKind.COUNT && seen.contains("FROM")) {
      return incomplete(kind.usage() + "; to count the values of x, add WHERE NOT isnull(x)");
    }
    return startsWithName() ? items(1) : incomplete(kind.usage());
  }

  private boolean startsWithName() {
    List<Item> items = arguments.items();
    return !items.isEmpty()
        && items.getFirst().name() == null
        && items.getFirst().value() instanceof Term.Name;
  }

  private Diagnostic incomplete(String usage) {
    return Diagnostic.error(phrase.first().span(), kind.keyword() + " is written " + usage);
  }

  /** The error for a join whose condition follows ON; null for any other statement. */
  static @Nullable Diagnostic onForWhere(StatementKind kind, Phrase phrase) {
    if (kind != StatementKind.JOIN || phrase.has(TokenKind.CLAUSE)) {
      return null;
    }
    // The keyword and the two sides come first, and a condition follows.
    return phrase.tokens().stream()
        .limit(phrase.tokens().size() - 1L)
        .skip(3)
        .filter(token -> token.spells("ON"))
        .findFirst()
        .map(on -> Diagnostic.misspelt(on.span(), "a join's condition does not follow ON", "WHERE"))
        .orElse(null);
  }

  /** Whether a filter goes straight to its test, with neither WHERE nor CONDITION before it. */
  static boolean lacksWhere(StatementKind kind, Phrase phrase) {
    return kind.shape() == Shape.FILTER
        && !phrase.tokens().getLast().is(TokenKind.STATEMENT)
        && !phrase.has(TokenKind.CLAUSE)
        && !phrase.has(TokenKind.LABEL);
  }

  static Diagnostic missingWhere(StatementKind kind, Phrase phrase) {
    Token next = phrase.tokens().get(1);
    String message = "expected WHERE after " + kind.keyword();
    if (Spelling.closest(next.text(), List.of("WHERE")) != null) {
      return Diagnostic.misspelt(next.span(), message, "WHERE");
    }
    int gapEnd = next.is(TokenKind.EQUALS) ? next.end() : next.start();
    Span gap = next.source().span(phrase.first().end(), gapEnd);
    return Diagnostic.error(next.span(), message, Fix.of("Insert WHERE", gap, " WHERE "));
  }
}
