package org.sluice.stores.sql.copy;

import java.util.List;
import java.util.stream.Stream;

/** The text of a SQL file, as it is written. */
final class SqlLines {
  private final StringBuilder text = new StringBuilder();

  /** Starts a paragraph with a comment, which holds nobody's names. */
  SqlLines note(String comment) {
    text.append('\n');
    comment.lines().forEach(line -> text.append("-- ").append(line).append('\n'));
    return this;
  }

  SqlLines add(String statement) {
    text.append(statement).append(";\n");
    return this;
  }

  SqlLines addAll(Stream<String> statements) {
    statements.forEach(this::add);
    return this;
  }

  /** A paragraph, unless it would have no statements. */
  SqlLines section(String comment, Stream<String> statements) {
    List<String> all = statements.toList();
    return all.isEmpty() ? this : note(comment).addAll(all.stream());
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
