package org.sluice.stores.sql.dialect;

import java.sql.SQLException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.sluice.stores.sql.jdbc.Column;
import org.sluice.stores.sql.jdbc.Link;
import org.sluice.stores.sql.jdbc.Reference;
import org.sluice.stores.sql.jdbc.TableName;

/** What MariaDB's {@code information_schema} says of a table. */
final class MariaCatalog {
  private static final String COLUMNS =
      """
      SELECT column_name, column_type, extra FROM information_schema.columns
      WHERE table_schema = ? AND table_name = ? ORDER BY ordinal_position""";

  private static final String REFERENCES =
      """
      SELECT k.table_schema, k.table_name, k.column_name, r.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
      FROM information_schema.key_column_usage k JOIN information_schema.referential_constraints r
        USING (constraint_schema, constraint_name, table_name)
      WHERE k.referenced_table_schema = ? AND k.referenced_table_name = ?""";

  private static final Pattern QUALIFIED_NAME =
      Pattern.compile("(?:from|join) \\(*`([^`]+)`\\.`([^`]+)`");

  private final Link link;

  MariaCatalog(Link link) {
    this.link = link;
  }

  List<Column> columns(TableName table) throws SQLException {
    List<String> keys =
        link.strings(
            "SELECT column_name FROM information_schema.statistics WHERE table_schema = ?"
                + " AND table_name = ? AND index_name = 'PRIMARY' ORDER BY seq_in_index",
            table.schema(),
            table.name());
    return link.query(
        COLUMNS,
        row ->
            new Column(
                row.getString(1),
                MariaTypes.parse(row.getString(2)),
                keys.indexOf(row.getString(1)) + 1,
                upkeep(row.getString(3))),
        table.schema(),
        table.name());
  }

  boolean isView(TableName table) throws SQLException {
    return !definition(table).isEmpty();
  }

  /** A view's query, in which each table has its schema; none for a table. */
  private List<String> definition(TableName table) throws SQLException {
    return link.strings(
        "SELECT view_definition FROM information_schema.views WHERE table_schema = ? AND table_name = ?",
        table.schema(),
        table.name());
  }

  /** The server refuses to compare a column with text that its character set lacks. */
  String mark(TableName table, Column column) throws SQLException {
    List<String> marks =
        link.query(
            "SELECT character_set_name, collation_name FROM information_schema.columns WHERE table_schema = ?"
                + " AND table_name = ? AND column_name = ? AND character_set_name <> 'utf8mb4'",
            row -> "CONVERT(? USING " + row.getString(1) + ") COLLATE " + row.getString(2),
            table.schema(),
            table.name(),
            column.name());
    return marks.isEmpty() ? "?" : marks.getFirst();
  }

  private static Column.Upkeep upkeep(String extra) {
    if (extra.matches("(?i).*(virtual|stored) generated.*")) {
      return Column.Upkeep.GENERATED;
    }
    return extra.matches("(?i).*on update.*") ? Column.Upkeep.STAMPED : Column.Upkeep.NONE;
  }

  List<Reference> references(TableName table) throws SQLException {
    return link.query(
        REFERENCES,
        row ->
            new Reference(
                new TableName(row.getString(1), row.getString(2)),
                row.getString(3),
                row.getBoolean(4)),
        table.schema(),
        table.name());
  }

  boolean undoesChanges(TableName table) throws SQLException {
    for (String query : definition(table)) {
      for (MatchResult name : QUALIFIED_NAME.matcher(query).results().toList()) {
        var shown = new TableName(name.group(1), name.group(2));
        if (!shown.equals(table) && !undoesChanges(shown)) {
          return false;
        }
      }
    }
    return !link.strings(
            "SELECT e.transactions FROM information_schema.tables t JOIN information_schema.engines e"
                + " USING (engine) WHERE table_schema = ? AND table_name = ?",
            table.schema(),
            table.name())
        .contains("NO");
  }
}
