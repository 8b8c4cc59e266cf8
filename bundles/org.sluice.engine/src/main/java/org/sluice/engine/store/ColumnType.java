package org.sluice.engine.store;

/**
 * The type of a source's column.
 *
 * @param dialect the kind of server that understands the declaration; empty for none
 * @param declaration as in {@code CREATE TABLE}
 * @param size characters or digits; 0 if there is no limit
 * @param scale decimals of a number or of seconds
 */
public record ColumnType(ValueKind kind, String dialect, String declaration, int size, int scale) {
  public static final ColumnType VARYING = new ColumnType(ValueKind.VARYING, "", "", 0, 0);
}
