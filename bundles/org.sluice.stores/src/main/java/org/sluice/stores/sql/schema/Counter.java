package org.sluice.stores.sql.schema;

/**
 * A sequence, and a column whose values it gives.
 *
 * @param table empty, as is the column, for a sequence that no column uses
 */
public record Counter(String sequence, boolean rising, String table, String column) {}
