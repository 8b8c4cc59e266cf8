package org.sluice.stores.sql.dialect;

import java.util.List;

/**
 * The statements that change many rows at once, through a temporary table. They are formats, in
 * which the target goes by {@code t} and the staged rows by {@code s}.
 *
 * @param create of the stage's name, the query whose columns it takes, and the target's schema
 * @param order the stage's column that rises from row to row
 * @param loaded of the stage's name, to run once it is full
 * @param assignment of a column in the target and in the stage
 * @param update of the target, the staged rows, the match and the assignments
 * @param delete of the target, the staged rows, the match and the target's key columns
 */
public record Staging(
    List<String> create,
    String order,
    List<String> loaded,
    String assignment,
    String update,
    String delete) {

  /** Where {@code UPDATE} takes {@code FROM}, and {@code IN} takes rows. */
  static Staging withUpdateFrom(List<String> create, String order, List<String> loaded) {
    return new Staging(
        create,
        order,
        loaded,
        "%s = s.%s",
        "UPDATE %1$s AS t SET %4$s FROM %2$s AS s WHERE %3$s",
        "DELETE FROM %1$s WHERE (%4$s) IN %2$s");
  }
}
