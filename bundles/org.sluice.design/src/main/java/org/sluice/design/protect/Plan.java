package org.sluice.design.protect;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.sluice.stores.sql.copy.Subset;
import org.sluice.stores.sql.schema.Schema;

/** The decisions behind a protected copy. */
public record Plan(Place source, Place target, Key key, Map<String, TablePlan> tables) {
  public Plan {
    tables = Collections.unmodifiableMap(new LinkedHashMap<>(tables));
  }

  /** A connection's name, and a schema there, which is empty for the connection's own. */
  public record Place(String connection, String schema) {}

  /**
   * The key that masks.
   *
   * @param from {@code env:NAME} or {@code file:PATH}; empty for the user's own
   */
  public record Key(String from, String fingerprint) {}

  public TablePlan table(String name) {
    return tables.getOrDefault(name, TablePlan.UNDECIDED);
  }

  public Decision decision(ColumnId id) {
    return requireNonNull(table(id.table()).columns().get(id.column()));
  }

  Plan with(String name, TablePlan table) {
    var changed = new LinkedHashMap<>(tables);
    changed.put(name, table);
    return new Plan(source, target, key, changed);
  }

  Plan with(ColumnId id, Decision decision) {
    TablePlan table = table(id.table());
    var columns = new LinkedHashMap<>(table.columns());
    columns.put(id.column(), decision);
    return with(id.table(), new TablePlan(table.where(), table.rows(), columns));
  }

  Subset subset(Schema schema) {
    var conditions = new HashMap<String, String>();
    tables.forEach(
        (name, table) ->
            conditions.put(name, table.rows() == TablePlan.Rows.NONE ? "" : table.where()));
    conditions.values().removeIf(String::isBlank);
    return new Subset(
        schema, conditions, tablesWith(TablePlan.Rows.ALL), tablesWith(TablePlan.Rows.NONE));
  }

  private Set<String> tablesWith(TablePlan.Rows rows) {
    return tables.keySet().stream()
        .filter(name -> table(name).rows() == rows)
        .collect(Collectors.toSet());
  }
}
