package org.sluice.design.job;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.syntax.JoinWords;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/**
 * A {@code /JOIN} of two sources, which it names by their aliases.
 *
 * @param only whether an outer join keeps just the records without a match
 */
public record Join(Kind kind, boolean only, String left, String right, List<Match> matches) {
  public Join {
    matches = List.copyOf(matches);
  }

  /** Which records without a match are kept. */
  public enum Kind {
    INNER,
    LEFT_OUTER,
    RIGHT_OUTER,
    FULL_OUTER,
    /** Pairs every record with every other, and so has no matches. */
    UNORDERED
  }

  /** Two fields that must be equal, each without its alias. */
  public record Match(String leftField, String rightField) {}

  static Join of(Statement join, List<DraftSource> sources) {
    JoinWords words = JoinWords.of(join.arguments().words());
    List<String> options = words.options().stream().map(Token::word).toList();
    Kind kind =
        Stream.of(Kind.values())
            .filter(each -> options.contains(each.name()))
            .findFirst()
            .orElse(Kind.INNER);
    List<String> sides =
        Stream.concat(words.sides().stream().map(side -> aliasOf(side, sources)), Stream.of("", ""))
            .toList();
    var matches = new ArrayList<Match>();
    addMatches(join.clause("WHERE"), sides.getFirst(), sides.get(1), matches);
    return new Join(kind, options.contains("ONLY"), sides.getFirst(), sides.get(1), matches);
  }

  String text() {
    boolean outer = kind != Kind.INNER && kind != Kind.UNORDERED;
    String where =
        matches.stream()
            .map(each -> left + "." + each.leftField() + " EQ " + right + "." + each.rightField())
            .collect(Collectors.joining(" AND "));
    return "/JOIN %s%s %s %s%s"
        .formatted(
            kind,
            only && outer ? " ONLY" : "",
            left,
            right,
            where.isEmpty() || kind == Kind.UNORDERED ? "" : " WHERE " + where);
  }

  /** A side may be named by its path, and in any letter case. */
  private static String aliasOf(Token side, List<DraftSource> sources) {
    return sources.stream()
        .filter(source -> side.spells(source.alias()) || side.spells(source.address()))
        .map(DraftSource::alias)
        .findFirst()
        .orElse(side.text());
  }

  private static void addMatches(
      @Nullable Term condition, String left, String right, List<Match> matches) {
    if (!(condition instanceof Term.Chain(List<Term> operands, List<Token> operators))) {
      return;
    }
    if (operators.getFirst().is(TokenKind.AND)) {
      operands.forEach(operand -> addMatches(operand, left, right, matches));
      return;
    }
    String first = operands.getFirst().head().text();
    String second = operands.getLast().head().text();
    boolean reversed = isOf(right, first) || isOf(left, second);
    matches.add(
        new Match(
            RecordField.nameIn(reversed ? second : first),
            RecordField.nameIn(reversed ? first : second)));
  }

  private static boolean isOf(String alias, String reference) {
    return reference.regionMatches(true, 0, alias + ".", 0, alias.length() + 1);
  }
}
