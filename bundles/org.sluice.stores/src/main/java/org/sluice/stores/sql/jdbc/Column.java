package org.sluice.stores.sql.jdbc;

import java.util.List;
import org.sluice.engine.store.ColumnType;

/**
 * A column of a table or of a query's result.
 *
 * @param key its place in the primary key, from 1; or 0
 */
public record Column(String name, ColumnType type, int key, Upkeep upkeep) {
  /** What the server does to the column by itself. */
  public enum Upkeep {
    NONE,
    /** It computes the value from other columns, and takes none. */
    GENERATED,
    /** It sets the time whenever an update leaves the column out. */
    STAMPED
  }

  public static List<String> names(List<Column> columns) {
    return columns.stream().map(Column::name).toList();
  }
}
