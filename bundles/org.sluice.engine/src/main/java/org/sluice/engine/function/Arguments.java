package org.sluice.engine.function;

import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Constants;
import org.sluice.engine.eval.Frame;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.RowRule;
import org.sluice.engine.eval.Subject;
import org.sluice.engine.number.Decimals;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.ValueType;

/**
 * One call, as a function's code sees it. The code asks for each argument's column, and then gives
 * the rule for one row.
 */
public final class Arguments {
  private final Expr.Call call;
  private final Binder binder;
  private final List<Node<?>> used = new ArrayList<>();

  Arguments(Expr.Call call, Binder binder) {
    this.call = call;
    this.binder = binder;
  }

  Binder binder() {
    return binder;
  }

  Expr.Call expr() {
    return call;
  }

  ValueType resultType() {
    return call.type();
  }

  int count() {
    return call.arguments().size();
  }

  Expr get(int index) {
    return call.arguments().get(index);
  }

  Texts text(int index) {
    return use(binder.text(get(index)));
  }

  Numbers number(int index) {
    return use(binder.number(get(index)));
  }

  /** An argument that may be left out. */
  Numbers numberOr(int index, int absent) {
    return index < count()
        ? number(index)
        : use(
            binder.number(new Expr.Literal(Integer.toString(absent), ValueType.NUMBER, call.at())));
  }

  <V extends Vector> V use(Node<V> node) {
    used.add(node);
    return node.values();
  }

  String literal(int index) {
    return ((Expr.Literal) get(index)).text();
  }

  int wholeLiteral(int index, String what) {
    Numbers value = Constants.numberOf((Expr.Literal) get(index));
    if (value.isNull(0) || value.decimal(0).stripTrailingZeros().scale() > 0) {
      throw mistake(index, what + " must be a whole number");
    }
    return Decimals.whole(value, 0, what);
  }

  PlanException mistake(int index, String message) {
    return new PlanException(get(index).at(), message);
  }

  /** Counts values for the summary, under the name of the field that holds the call. */
  Frame.Counter counter(String remark) {
    return binder.frame().counter(binder.owner() + ": " + remark);
  }

  /** Follows the rule where no argument is NULL, and gives NULL elsewhere. */
  <V extends Vector> Node<V> map(V result, RowRule<V> rule) {
    return binder.frame().map(result, subject(), used, rule);
  }

  <V extends Vector> Node<V> mapWithNulls(V result, RowRule<V> rule) {
    return binder.frame().mapWithNulls(result, subject(), used, rule);
  }

  private Subject subject() {
    return binder.subject(get(0));
  }
}
