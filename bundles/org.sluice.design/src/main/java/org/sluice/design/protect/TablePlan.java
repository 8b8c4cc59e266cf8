package org.sluice.design.protect;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The plan's entry for a table.
 *
 * @param where the SQL condition of the rows from which a subset starts; empty for none
 */
public record TablePlan(String where, Rows rows, Map<String, Decision> columns) {
  static final TablePlan UNDECIDED = new TablePlan("", Rows.SUBSET, Map.of());

  public TablePlan {
    columns = Collections.unmodifiableMap(new LinkedHashMap<>(columns));
  }

  /** Which of its rows are copied. */
  public enum Rows {
    /** Those that the plan's conditions call for; all, if none bears on it. */
    SUBSET,
    ALL,
    NONE
  }
}
