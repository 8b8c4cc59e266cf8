package org.sluice.engine.typing;

import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Statistic;
import org.sluice.engine.plan.ValueType;

/** Checks the values of aggregates, and tells their types. */
public final class Aggregates {
  private Aggregates() {}

  /**
   * The type of a statistic of a value, which a count lacks.
   *
   * @throws PlanException if the value has no such statistic
   */
  public static ValueType typeOf(Statistic statistic, @Nullable Expr value) {
    if (value == null) {
      return ValueType.NUMBER;
    }
    Kind kind = value.type().kind();
    if (statistic.picks() && (kind == Kind.TEXT || kind.isTemporal())) {
      return value.type();
    }
    Expressions.requireNumber(value, "the value of /" + statistic);
    return ValueType.NUMBER;
  }
}
