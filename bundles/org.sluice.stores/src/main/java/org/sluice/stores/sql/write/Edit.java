package org.sluice.stores.sql.write;

import java.util.List;
import java.util.stream.Stream;
import org.sluice.stores.sql.session.Table;

/**
 * What one output section does to its table.
 *
 * @param place what messages call the table
 * @param values the columns that it inserts or sets
 * @param keys the columns on which it matches rows
 * @param everyRow whether it has exactly one record for each row of the table
 */
record Edit(
    String place,
    Table table,
    Operation operation,
    List<Binding> values,
    List<Binding> keys,
    boolean everyRow) {
  enum Operation {
    INSERT,
    /** Deletes all the rows, and inserts. */
    REPLACE,
    UPDATE,
    DELETE
  }

  /** The columns of a record, in their order there. */
  List<Binding> columns() {
    return Stream.concat(values.stream(), keys.stream()).toList();
  }

  boolean matchesRows() {
    return operation == Operation.UPDATE || operation == Operation.DELETE;
  }
}
