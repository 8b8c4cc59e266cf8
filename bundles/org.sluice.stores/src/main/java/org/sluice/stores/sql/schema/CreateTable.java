package org.sluice.stores.sql.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.stores.sql.text.Lexicon;
import org.sluice.stores.sql.text.Token;

/** A {@code CREATE TABLE} as MariaDB and SQLite keep it, cut into its columns and constraints. */
final class CreateTable {
  private final String sql;
  private final Lexicon lexicon;
  private final List<List<Token>> items = new ArrayList<>();
  private final List<Token> options;

  CreateTable(String sql, Lexicon lexicon) {
    this.sql = sql;
    this.lexicon = lexicon;
    List<Token> tokens = lexicon.tokens(sql);
    int open = find(tokens, "(", 0);
    int close = closing(tokens, open);
    for (int first = open + 1, at = first; at <= close; at++) {
      if (at == close || tokens.get(at).is(",")) {
        items.add(tokens.subList(first, at));
        first = at + 1;
      } else if (tokens.get(at).is("(")) {
        at = closing(tokens, at);
      }
    }
    options = tokens.subList(close + 1, tokens.size());
  }

  /** The index of a keyword or a sign, from an index on; else the count of the tokens. */
  static int find(List<Token> tokens, String word, int from) {
    return IntStream.range(from, tokens.size())
        .filter(i -> tokens.get(i).is(word))
        .findFirst()
        .orElse(tokens.size());
  }

  /** The names in the first parentheses from an index on. */
  static List<String> namesAfter(List<Token> tokens, int from) {
    return enclosed(tokens, find(tokens, "(", from)).stream()
        .filter(each -> !each.is(","))
        .map(Token::content)
        .toList();
  }

  List<List<Token>> items() {
    return items;
  }

  /** What follows the closing parenthesis. */
  List<Token> options() {
    return options;
  }

  /** The text of some tokens that follow each other, without comments. */
  String text(List<Token> tokens) {
    return tokens.isEmpty()
        ? ""
        : lexicon.oneLine(sql.substring(tokens.getFirst().start(), tokens.getLast().end()));
  }

  /** Those of its columns and of the table. */
  List<Check> checks(List<String> columns) {
    return items.stream()
        .flatMap(item -> clauses(item, "CHECK"))
        .map(condition -> new Check(condition, lexicon.mentioned(condition, columns)))
        .toList();
  }

  /** What a column is computed from; empty for one that is stored. */
  String formula(String column) {
    return items.stream()
        .filter(item -> item.getFirst().content().equals(column))
        .flatMap(item -> clauses(item, "AS"))
        .findFirst()
        .orElse("");
  }

  /** The texts in the parentheses that follow a keyword. */
  private Stream<String> clauses(List<Token> item, String keyword) {
    return IntStream.range(1, item.size())
        .filter(i -> item.get(i).is("(") && item.get(i - 1).is(keyword))
        .mapToObj(i -> text(enclosed(item, i)));
  }

  private static List<Token> enclosed(List<Token> tokens, int open) {
    return tokens.subList(open + 1, closing(tokens, open));
  }

  private static int closing(List<Token> tokens, int open) {
    int at = open;
    for (int depth = 1; depth > 0; ) {
      at++;
      depth += tokens.get(at).is("(") ? 1 : tokens.get(at).is(")") ? -1 : 0;
    }
    return at;
  }
}
