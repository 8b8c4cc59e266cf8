package org.sluice.design.set;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to make a set from a source.
 *
 * @param columns indexes of the layout's fields, in the set's order; all but the last are its keys
 * @param limit the most entries; null for no limit
 */
public record SetRecipe(List<Integer> columns, Entries entries, @Nullable Integer limit) {
  public SetRecipe {
    columns = List.copyOf(columns);
  }

  /** What becomes of repeated values, and in which order the entries stand. */
  public enum Entries {
    /** Each once, sorted. */
    DISTINCT,
    /** Sorted, with their repeats, so that a draw favours the frequent ones. */
    WEIGHTED,
    /** With their repeats, in the source's order. */
    AS_READ
  }
}
