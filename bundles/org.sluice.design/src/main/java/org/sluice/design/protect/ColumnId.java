package org.sluice.design.protect;

/** A column of a schema. */
public record ColumnId(String table, String column) {
  @Override
  public String toString() {
    return table + "." + column;
  }
}
