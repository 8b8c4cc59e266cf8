package org.sluice.engine.eval;

import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Vector;

/**
 * A column, and the step that fills it. Within a batch the step may run several times, for
 * different rows, and leaves the other rows' values as they are.
 */
public record Node<V extends Vector>(V values, Step step) {
  /** Computes the values of some rows. */
  @FunctionalInterface
  public interface Step {
    void run(Rows rows);
  }

  /** A column that something else has filled. */
  public static <V extends Vector> Node<V> filled(V values) {
    return new Node<>(values, _ -> {});
  }

  public V evaluate(Rows rows) {
    step.run(rows);
    return values;
  }
}
