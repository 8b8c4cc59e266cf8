package org.sluice.stores.sql.schema;

import java.util.List;
import java.util.Set;

/**
 * A table with rows of its own. Those of a partition count as its parent's.
 *
 * @param unique the columns that a unique index holds or is computed from
 * @param inherited whether a plain query of it would also give the rows of other tables
 */
public record TableShape(
    String name,
    List<ColumnShape> columns,
    Set<String> unique,
    List<Check> checks,
    boolean inherited) {
  public TableShape {
    columns = List.copyOf(columns);
    unique = Set.copyOf(unique);
    checks = List.copyOf(checks);
  }

  /** The columns that take values. */
  public List<ColumnShape> stored() {
    return columns.stream().filter(column -> !column.isGenerated()).toList();
  }

  public ColumnShape column(String column) {
    return columns.stream().filter(each -> each.name().equals(column)).findFirst().orElseThrow();
  }

  public TableShape withColumns(List<ColumnShape> changed) {
    return new TableShape(name, changed, unique, checks, inherited);
  }
}
