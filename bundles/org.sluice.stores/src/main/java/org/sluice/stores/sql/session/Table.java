package org.sluice.stores.sql.session;

import java.util.Comparator;
import java.util.List;
import org.sluice.stores.sql.jdbc.Column;
import org.sluice.stores.sql.jdbc.TableName;

/**
 * A table or a view that exists.
 *
 * @param identity the same for all the names and connections that lead to it
 */
public record Table(TableName name, String identity, List<Column> columns) {
  public Table {
    columns = List.copyOf(columns);
  }

  /** The columns of its primary key, in their order there. */
  public List<Column> key() {
    return columns.stream()
        .filter(column -> column.key() > 0)
        .sorted(Comparator.comparingInt(Column::key))
        .toList();
  }
}
