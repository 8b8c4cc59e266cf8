package org.sluice.design.job;

import java.util.Objects;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.syntax.Statement;

/**
 * A total of a target. Its clauses are as the script spells them, and empty where it has none.
 *
 * @param function SUM, AVERAGE, MINIMUM, MAXIMUM or COUNT
 * @param breakOn the field whose change ends a group, or any condition
 * @param running whether each record gets the value so far, rather than each group its total
 */
public record Aggregate(
    StatementKind function,
    String name,
    String from,
    String breakOn,
    String where,
    boolean running) {
  static Aggregate of(Statement statement) {
    StatementText text = StatementText.of(statement);
    return new Aggregate(
        statement.kind(),
        text.subject(),
        Objects.requireNonNullElse(text.clause("FROM"), ""),
        Objects.requireNonNullElse(text.clause("BREAK"), ""),
        Objects.requireNonNullElse(text.clause("WHERE"), ""),
        text.clause("RUNNING") != null);
  }

  StatementText text() {
    return StatementText.checked(
        function.keyword()
            + " "
            + name
            + clause("FROM", function == StatementKind.COUNT ? "" : from)
            + clause("BREAK", breakOn)
            + clause("WHERE", where)
            + (running ? " RUNNING" : ""));
  }

  private static String clause(String word, String value) {
    return value.isBlank() ? "" : " " + word + " " + value.strip();
  }
}
