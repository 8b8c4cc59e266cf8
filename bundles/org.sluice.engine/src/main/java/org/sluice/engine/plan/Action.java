package org.sluice.engine.plan;

import java.io.Serializable;
import java.util.List;

/** What a job does between its inputs and its outputs. */
public sealed interface Action extends Serializable {
  /** Whether each record that goes in comes out, once. */
  default boolean keepsEveryRecord() {
    return this instanceof Report
        || (this instanceof Sort sort && sort.duplicates() == Duplicates.KEEP_ALL);
  }

  /** Keeps the input's order. */
  record Report() implements Action {}

  /** A stable sort. Without keys it compares whole records, as they stand after {@code /INREC}. */
  record Sort(List<Key> keys, Duplicates duplicates) implements Action {
    public Sort {
      keys = List.copyOf(keys);
    }
  }

  /** Which records of equal keys leave a sort. */
  enum Duplicates {
    KEEP_ALL,
    KEEP_FIRST,
    ONLY_REPEATED
  }
}
