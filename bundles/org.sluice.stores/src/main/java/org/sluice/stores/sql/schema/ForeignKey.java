package org.sluice.stores.sql.schema;

import java.util.List;

/** A reference from some columns of a table to as many of a parent in the same schema. */
public record ForeignKey(
    String table, List<String> columns, String parent, List<String> parentColumns) {
  public ForeignKey {
    columns = List.copyOf(columns);
    parentColumns = List.copyOf(parentColumns);
  }

  /** The parent's column to which one of the table's refers. */
  public String parentColumn(String column) {
    return parentColumns.get(columns.indexOf(column));
  }
}
