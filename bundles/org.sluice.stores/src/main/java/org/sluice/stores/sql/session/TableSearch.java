package org.sluice.stores.sql.session;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.sql.dialect.Dialect;
import org.sluice.stores.sql.jdbc.TableName;

/**
 * Finds the table that a script's {@code [schema.]table} means. Either part may hold dots itself.
 */
public final class TableSearch {
  private static final int MOST_LISTED = 12;

  private final Dialect dialect;
  private final String text;

  public TableSearch(Dialect dialect, String text) {
    this.dialect = dialect;
    this.text = text;
  }

  public Optional<Table> find() throws SQLException {
    for (TableName reading : readings()) {
      Optional<String> name = match(reading.name(), dialect.tables(reading.schema()));
      if (name.isPresent()) {
        return Optional.of(describe(dialect, new TableName(reading.schema(), name.get())));
      }
    }
    return Optional.empty();
  }

  public static Table describe(Dialect dialect, TableName name) throws SQLException {
    return new Table(name, dialect.place(name.schema()) + " " + name.name(), dialect.columns(name));
  }

  /** The name under which the table is to be created. */
  public TableName newName() throws SQLException {
    List<TableName> readings = readings();
    if (readings.isEmpty()) {
      throw new JobFailure(text + ": the connection has no default schema; write schema." + text);
    }
    if (text.contains(".") && readings.getFirst().name().equals(text)) {
      throw new JobFailure(
          text
              + ": there is no schema "
              + text.substring(0, text.indexOf('.'))
              + listing(dialect.schemas()));
    }
    return readings.getFirst();
  }

  /** Says what is missing, and what there is instead. */
  public JobFailure notFound(String connection) throws SQLException {
    return new JobFailure(
        text
            + ": there is no such table in "
            + connection
            + listing(dialect.tables(newName().schema())));
  }

  private List<TableName> readings() throws SQLException {
    var readings = new ArrayList<TableName>();
    List<String> schemas = text.contains(".") ? dialect.schemas() : List.of();
    for (int dot = text.indexOf('.'); dot >= 0; dot = text.indexOf('.', dot + 1)) {
      String table = text.substring(dot + 1);
      match(text.substring(0, dot), schemas)
          .ifPresent(schema -> readings.add(new TableName(dialect.canonical(schema), table)));
    }
    dialect.searchPath().forEach(schema -> readings.add(new TableName(schema, text)));
    return readings;
  }

  private Optional<String> match(String name, List<String> names) {
    List<String> matches =
        names.contains(name)
            ? List.of(name)
            : names.stream().filter(name::equalsIgnoreCase).sorted().toList();
    if (matches.size() > 1) {
      throw new JobFailure(
          text + ": this could be " + String.join(" or ", matches) + "; spell it exactly");
    }
    return matches.stream().findFirst();
  }

  private static String listing(List<String> names) {
    return names.isEmpty() || names.size() > MOST_LISTED
        ? ""
        : "; there are only " + names.stream().sorted().collect(Collectors.joining(", "));
  }
}
