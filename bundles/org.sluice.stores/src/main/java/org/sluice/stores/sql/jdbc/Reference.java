package org.sluice.stores.sql.jdbc;

/**
 * A column of a foreign key, seen from the table to which it refers.
 *
 * @param cascades whether deleting a row there changes the rows that refer to it
 */
public record Reference(TableName table, String column, boolean cascades) {}
