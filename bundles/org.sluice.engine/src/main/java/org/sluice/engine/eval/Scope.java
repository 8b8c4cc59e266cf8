package org.sluice.engine.eval;

import java.time.LocalDateTime;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;
import org.sluice.engine.plan.Expr;

/** What the expressions of one section, on one thread, get from outside. */
public interface Scope {
  Frame frame();

  Lineage lineage();

  /** When the run started, on this machine's clock. */
  LocalDateTime startTime();

  Node<Texts> field(Expr.Ref ref);

  Node<Numbers> recordNumber();

  Node<Flags> changed(Expr.Changed test);

  Node<?> call(Expr.Call call, Binder binder);

  /** Lets "why this value?" see the results of an expression. */
  default <V extends Vector> Node<V> observed(Expr expr, Node<V> node) {
    return node;
  }
}
