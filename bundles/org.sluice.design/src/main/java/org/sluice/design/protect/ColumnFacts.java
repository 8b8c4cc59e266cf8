package org.sluice.design.protect;

import java.time.LocalDate;
import java.util.Optional;
import org.sluice.design.dataclass.DataClass;
import org.sluice.design.dataclass.Finding;
import org.sluice.stores.sql.schema.ColumnShape;
import org.sluice.stores.sql.schema.Content;
import org.sluice.stores.value.ValueKinds;

/**
 * What the choice of a mask depends on. For a key, it holds for all the columns that share its
 * values.
 *
 * @param leader the key whose treatment they all have; else the column itself
 * @param width the characters, or bytes, that each of them has room for
 * @param distinct whether different values must stay different
 * @param earliest the date below which a check allows none
 */
record ColumnFacts(
    ColumnId leader,
    ColumnShape shape,
    Observation seen,
    Optional<Finding> finding,
    int width,
    boolean nullable,
    boolean distinct,
    Optional<LocalDate> earliest) {
  Content content() {
    return seen.content();
  }

  boolean isOf(DataClass dataClass) {
    return finding.map(Finding::dataClass).equals(Optional.of(dataClass));
  }

  /** Whether its dates have a time of day. */
  boolean isTimed() {
    return ValueKinds.isTimestamp(shape.type().kind()) || seen.longest() > "2024-01-31".length();
  }
}
