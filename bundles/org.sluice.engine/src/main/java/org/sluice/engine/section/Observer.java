package org.sluice.engine.section;

import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Vector;
import org.sluice.engine.eval.Node;
import org.sluice.engine.plan.Expr;

/** Sees the values that a run computes, for "why this value?". */
public interface Observer {
  Observer NONE = new Observer() {};

  /** The node of an expression, or one with the same values that also reports them. */
  default <V extends Vector> Node<V> watch(Expr expr, Node<V> node, Batch batch) {
    return node;
  }
}
