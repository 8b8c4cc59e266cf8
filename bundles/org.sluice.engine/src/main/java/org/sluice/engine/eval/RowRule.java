package org.sluice.engine.eval;

import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Vector;

/** Computes one row's value from columns that are already filled. */
@FunctionalInterface
public interface RowRule<V extends Vector> {
  /**
   * Sets the row in the result.
   *
   * @throws BadValue to make the record a bad one
   */
  void compute(int row, V result);
}
