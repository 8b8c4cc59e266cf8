package org.sluice.stores.sql.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A statement of a SQL file.
 *
 * @param line that of its first word, from 1
 * @param steersTransaction whether it begins or ends a transaction
 */
public record SqlStatement(String sql, int line, boolean steersTransaction) {
  /** Cuts a file's text at its semicolons, but for those in the body of a trigger or a routine. */
  public static List<SqlStatement> split(String text, Lexicon lexicon) {
    List<Token> tokens = lexicon.tokens(text);
    var statements = new ArrayList<SqlStatement>();
    int line = 1;
    int counted = 0;
    for (int first = 0; first < tokens.size(); ) {
      List<Token> words = tokens.subList(first, end(tokens, first));
      if (!words.isEmpty()) {
        int start = words.getFirst().start();
        line += (int) text.substring(counted, start).chars().filter(c -> c == '\n').count();
        counted = start;
        statements.add(
            new SqlStatement(text.substring(start, words.getLast().end()), line, steers(words)));
      }
      first += words.size() + 1;
    }
    return statements;
  }

  private static int end(List<Token> tokens, int first) {
    boolean hasBody = is(tokens, first, "BEGIN") && is(tokens, first + 1, "NOT");
    int depth = 0;
    for (int i = first; i < tokens.size(); i++) {
      if (depth <= 0 && is(tokens, i, ";")) {
        return i;
      }
      hasBody |=
          depth == 0
              && is(tokens, first, "CREATE")
              && is(tokens, i, "TRIGGER", "FUNCTION", "PROCEDURE", "EVENT")
              && tokens.subList(first, i).stream()
                  .noneMatch(each -> each.is("TABLE") || each.is("VIEW") || each.is("INDEX"));
      depth += is(tokens, i, "(") ? 1 : is(tokens, i, ")") ? -1 : hasBody ? nesting(tokens, i) : 0;
    }
    return tokens.size();
  }

  private static int nesting(List<Token> tokens, int i) {
    if (is(tokens, i, "END")) {
      return is(tokens, i + 1, "IF", "LOOP", "WHILE", "REPEAT", "FOR") ? 0 : -1;
    }
    return is(tokens, i, "BEGIN") || (is(tokens, i, "CASE") && !is(tokens, i - 1, "END")) ? 1 : 0;
  }

  private static boolean steers(List<Token> words) {
    return (is(words, 0, "BEGIN") && !is(words, 1, "NOT"))
        || (is(words, 0, "START") && is(words, 1, "TRANSACTION"))
        || (is(words, 0, "ROLLBACK") && words.stream().noneMatch(word -> word.is("TO")))
        || is(words, 0, "COMMIT", "END", "ABORT");
  }

  private static boolean is(List<Token> tokens, int index, String... words) {
    return index < tokens.size() && Stream.of(words).anyMatch(tokens.get(index)::is);
  }
}
