package org.sluice.engine.run;

import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Rows;

/** Takes the records of an unsorted job in place of its target, on many threads and in no order. */
@FunctionalInterface
public interface Inspector {
  /**
   * Asks for the columns that one thread needs, and returns what it does with each batch.
   *
   * @param rows refilled for each batch, as the columns are
   */
  Runnable wire(Columns columns, Rows rows);
}
