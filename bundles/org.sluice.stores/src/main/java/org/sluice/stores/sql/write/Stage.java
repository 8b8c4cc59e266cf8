package org.sluice.stores.sql.write;

import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sluice.stores.sql.dialect.Staging;
import org.sluice.stores.sql.jdbc.Link;

/** A temporary table with the columns of an update or a deletion, which then is one statement. */
final class Stage {
  private final Edit edit;
  private final Staging statements;
  private final Link link;
  private final String name;
  private final List<String> columns;

  /** Creates it. The number sets it apart from the others of its connection. */
  Stage(Edit edit, Staging statements, Link link, int number) throws SQLException {
    this.edit = edit;
    this.statements = statements;
    this.link = link;
    name = "sluice_stage_" + number;
    columns = IntStream.range(0, edit.columns().size()).mapToObj(i -> "c" + i).toList();
    // Through an outer join, columns keep their types and lose NOT NULL.
    String shape =
        "SELECT "
            + each(edit.columns(), "t.%s AS %s", ", ")
            + " FROM (SELECT 1 AS one) AS one LEFT JOIN "
            + target()
            + " AS t ON 1 = 0 LIMIT 0";
    for (String sql : statements.create()) {
      link.execute(sql.formatted(name, shape, link.quote(edit.table().name().schema())));
    }
  }

  String name() {
    return name;
  }

  String columns() {
    return String.join(", ", columns);
  }

  /** Changes the target, and returns the count of its rows that matched. */
  long apply() throws SQLException {
    for (String sql : statements.loaded()) {
      link.execute(sql.formatted(name));
    }
    String match = each(edit.keys(), "t.%s = s.%s", " AND ");
    String keys = each(edit.keys(), "%2$s", ", ");
    if (edit.operation() == Edit.Operation.DELETE) {
      String rows = "(SELECT DISTINCT " + keys + " FROM " + name + ")";
      return link.execute(
          statements.delete().formatted(target(), rows, match, each(edit.keys(), "%s", ", ")));
    }
    String assignments = each(edit.values(), statements.assignment(), ", ");
    if (edit.everyRow()) {
      return link.execute(statements.update().formatted(target(), name, match, assignments));
    }
    // Of the records with one key, the last counts.
    String ranked =
        "(SELECT "
            + columns()
            + ", ROW_NUMBER() OVER (PARTITION BY "
            + keys
            + " ORDER BY "
            + statements.order()
            + " DESC) AS age FROM "
            + name
            + ")";
    return link.execute(
        statements.update().formatted(target(), ranked, match + " AND s.age = 1", assignments));
  }

  private String target() {
    return link.quote(edit.table().name());
  }

  /** Fills a format with each binding's column in the target and in the stage. */
  private String each(List<Binding> bindings, String format, String between) {
    List<Binding> all = edit.columns();
    return bindings.stream()
        .map(
            binding ->
                format.formatted(
                    link.quote(binding.column().name()), columns.get(all.indexOf(binding))))
        .collect(Collectors.joining(between));
  }
}
