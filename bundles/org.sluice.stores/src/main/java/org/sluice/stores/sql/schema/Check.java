package org.sluice.stores.sql.schema;

import java.util.List;

/** A condition that each row of a table must not fail, over some of its columns. */
public record Check(String condition, List<String> columns) {
  public Check {
    columns = List.copyOf(columns);
  }
}
