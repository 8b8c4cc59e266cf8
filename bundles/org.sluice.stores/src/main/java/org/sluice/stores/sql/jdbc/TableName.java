package org.sluice.stores.sql.jdbc;

/**
 * A table's name as its server spells it.
 *
 * @param schema empty on a server that has none
 */
public record TableName(String schema, String name) {}
