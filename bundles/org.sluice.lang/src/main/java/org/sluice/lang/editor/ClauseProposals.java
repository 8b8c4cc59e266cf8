package org.sluice.lang.editor;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluice.engine.store.Addresses;
import org.sluice.lang.catalog.Shape;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.catalog.Word;
import org.sluice.lang.catalog.Words;
import org.sluice.lang.editor.Proposal.Kind;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.structure.Section;
import org.sluice.lang.symbols.Scope;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/** Proposes the parts that a join, an aggregate or a set does not have yet. */
final class ClauseProposals {
  private static final List<String> SEARCHES = List.of("EQ", "LT", "LE", "GT", "GE");

  private final Caret caret;
  private final Proposals proposals;

  ClauseProposals(Caret caret, Proposals proposals) {
    this.caret = caret;
    this.proposals = proposals;
  }

  /** The sides until there are two, with the options that may stand before the next; then WHERE. */
  void joinWords(Scope aliases) {
    List<Token> before = caret.phrase().tokens().subList(1, caret.index());
    long sides = before.stream().filter(word -> aliases.find(word.text()) != null).count();
    if (sides >= 2) {
      clause("WHERE");
      return;
    }
    for (Scope.Name alias : aliases.own()) {
      if (!states(TokenKind.JOIN_WORD, alias.spelling())) {
        proposals.add(
            Kind.ALIAS, alias.spelling(), "input", Descriptions.origin(alias.symbol()), " ");
      }
    }
    for (Word option : Words.JOIN_OPTIONS.entries()) {
      if (sides == 0 && fitsAfter(option.name(), before)) {
        proposals.add(Kind.KEYWORD, option.name(), "", option.help(), " ");
      }
    }
  }

  private static boolean fitsAfter(String option, List<Token> before) {
    return switch (option) {
      case "NOT_SORTED" -> true;
      case "ONLY" -> !before.isEmpty() && before.getLast().word().endsWith("_OUTER");
      default -> before.isEmpty();
    };
  }

  /** Whether the caret is in an aggregate, at a place where only another clause can follow. */
  boolean isClauseDue() {
    if (requireNonNull(caret.phrase().kind()).shape() != Shape.AGGREGATE) {
      return false;
    }
    List<Token> before = caret.phrase().tokens().subList(0, caret.index());
    boolean inCondition = false;
    int depth = 0;
    for (Token token : before) {
      depth += token.kind().depthChange();
      if (token.is(TokenKind.CLAUSE) || token.is(TokenKind.RUNNING)) {
        inCondition = token.spells("WHERE") || token.spells("BREAK");
      }
    }
    Token last = before.getLast();
    return depth == 0 && !inCondition && (last.kind().endsOperand() || last.is(TokenKind.RUNNING));
  }

  void aggregateClauses() {
    if (caret.phrase().kind() != StatementKind.COUNT) {
      clause("FROM");
    }
    List.of("BREAK", "WHERE", "RUNNING").forEach(this::clause);
  }

  /** The fields of the section that wait for an aggregate: those that only name something. */
  void namesForAggregate(Section section) {
    Set<String> taken =
        aggregates(section).map(each -> each.value().head().word()).collect(Collectors.toSet());
    for (Statement field : section.all(StatementKind.FIELD)) {
      if (field.firstItem().name() == null
          && field.value() instanceof Term.Name(Token name)
          && !taken.contains(name.word())) {
        proposals.add(Kind.FIELD, name.text(), "field", "Places the result in this field.", " ");
      }
    }
  }

  /** A field places an aggregate by its name, wherever in the section that is defined. */
  void aggregateNames(Section section) {
    for (Statement aggregate : aggregates(section).toList()) {
      if (aggregate.value() instanceof Term.Name(Token name)) {
        proposals.add(Kind.FIELD, name.text(), aggregate.kind().keyword(), aggregate.kind().help());
      }
    }
  }

  private static Stream<Statement> aggregates(Section section) {
    return section.statements().stream().filter(each -> each.kind().shape() == Shape.AGGREGATE);
  }

  void setOptions() {
    boolean fromTable =
        caret.phrase().tokens().stream()
            .anyMatch(token -> token.is(TokenKind.PATH) && Addresses.namesTable(token.text()));
    for (Word option : Words.SET_OPTIONS.entries()) {
      String name = option.name();
      boolean lookup = name.equals("LOOKUP");
      if (!states(TokenKind.SET_OPTION, name) && (fromTable || !lookup)) {
        String suffix = lookup || name.equals("DEFAULT") ? "=\"\"" : "=";
        proposals.add(Kind.ATTRIBUTE, name, "", option.help(), suffix);
      }
    }
  }

  void selections() {
    for (Word selection : Words.SELECTIONS.entries()) {
      String suffix = selection.name().equals("ROW") ? "[]" : "";
      proposals.add(Kind.KEYWORD, selection.name(), "", selection.help(), suffix);
    }
  }

  void searches() {
    for (String name : SEARCHES) {
      proposals.add(Kind.KEYWORD, name, "", requireNonNull(Words.COMPARISONS.find(name)).help());
    }
  }

  private void clause(String name) {
    if (!states(TokenKind.CLAUSE, name) && !states(TokenKind.RUNNING, name)) {
      proposals.addKeyword(Words.CLAUSES, name);
    }
  }

  private boolean states(TokenKind kind, String word) {
    return caret.phrase().tokens().stream().anyMatch(token -> token.is(kind) && token.spells(word));
  }
}
