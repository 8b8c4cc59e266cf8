package org.sluice.engine.eval;

import java.time.LocalDateTime;
import java.util.function.Function;
import java.util.function.Supplier;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.random.Dice;
import org.sluice.engine.resource.Resources;

/** What the expressions of one section, on one thread, get from outside. */
public interface Scope {
  Frame frame();

  Lineage lineage();

  /** When the run started, on this machine's clock. */
  LocalDateTime startTime();

  /**
   * Something of the run, such as a key or a set. A run looks it up at once, so that trouble shows
   * before any work. A check of a script never does, so use it only while computing values.
   */
  <T> Supplier<T> resource(Function<Resources, T> lookup);

  Node<Texts> field(Expr.Ref ref);

  Node<Numbers> recordNumber();

  Node<Flags> changed(Expr.Changed test);

  Node<?> aggregate(Expr.Aggregate aggregate, Binder binder);

  /** Whether the section's records are groups, whose lines have no record to reject. */
  default boolean isSummary() {
    return false;
  }

  Node<?> call(Expr.Call call, Binder binder);

  Node<Texts> draw(Expr.Draw draw, Binder binder);

  /**
   * The random numbers of an expression. They follow a record's place among all that come to the
   * section, so neither a filter nor a rejected record changes those of another.
   */
  Dice dice(Expr rule);

  /** Binds something that decides for which records something else is computed. */
  default <T> T guard(Supplier<T> binding) {
    return binding.get();
  }

  /** Lets "why this value?" see the results of an expression. */
  default <V extends Vector> Node<V> observed(Expr expr, Node<V> node) {
    return node;
  }
}
