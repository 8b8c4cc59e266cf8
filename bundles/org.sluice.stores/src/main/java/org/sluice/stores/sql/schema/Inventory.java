package org.sluice.stores.sql.schema;

import java.sql.SQLException;
import java.util.List;
import org.sluice.stores.sql.jdbc.Link;

/**
 * The columns that a schema had when it was read.
 *
 * @param query gives the table, the name and the type of each column that it has now
 * @param rows what the query gave
 */
public record Inventory(String query, List<List<String>> rows) {
  public Inventory {
    rows = List.copyOf(rows);
  }

  static Inventory take(Link link, String query) throws SQLException {
    return new Inventory(
        query,
        link.query(query, row -> List.of(row.getString(1), row.getString(2), row.getString(3))));
  }
}
