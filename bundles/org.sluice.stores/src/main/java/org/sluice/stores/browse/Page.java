package org.sluice.stores.browse;

import java.util.List;
import org.sluice.engine.preview.Table;

/**
 * Some records of a {@link Listing}.
 *
 * @param index from 0
 * @param faults the place and cause of each bad record among them
 */
public record Page(int index, Table table, List<String> faults) {
  public static final int ROWS = 100;

  public Page {
    faults = List.copyOf(faults);
  }

  /** The number of its first record, from 1. */
  public long first() {
    return (long) index * ROWS + 1;
  }
}
