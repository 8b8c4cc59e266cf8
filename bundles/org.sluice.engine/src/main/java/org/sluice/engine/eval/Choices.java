package org.sluice.engine.eval;

import java.util.ArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;
import org.sluice.engine.plan.Expr;

/** {@code IF ... THEN ... ELSE}, which computes a branch only for the rows that take it. */
final class Choices {
  private Choices() {}

  /** Moves one row's value between columns. */
  @FunctionalInterface
  interface Copier<V> {
    void copy(int row, V from, V to);
  }

  static <V extends Vector> Node<V> of(
      Binder binder, Expr.Choice choice, V result, Function<Expr, Node<V>> bind, Copier<V> copier) {
    var tests = new ArrayList<Node<Flags>>();
    var values = new ArrayList<Node<V>>();
    for (Expr.Branch branch : choice.branches()) {
      tests.add(binder.guard(branch.condition()));
      values.add(bind.apply(branch.value()));
    }
    Node<V> otherwise = choice.otherwise() == null ? null : bind.apply(choice.otherwise());
    var open = new Rows();
    var taken = new Rows();
    return new Node<>(
        binder.frame().own(result),
        rows -> {
          open.copy(rows);
          for (int i = 0; i < tests.size() && open.count() > 0; i++) {
            Flags holds = tests.get(i).evaluate(open);
            take(values.get(i), taken.where(open, holds, true), result, copier);
            open.where(open, holds, false);
          }
          take(otherwise, open, result, copier);
        });
  }

  private static <V extends Vector> void take(
      @Nullable Node<V> value, Rows rows, V result, Copier<V> copier) {
    V values = value == null ? null : value.evaluate(rows);
    for (int i = 0; i < rows.count(); i++) {
      if (values == null) {
        result.setNull(rows.get(i));
      } else {
        copier.copy(rows.get(i), values, result);
      }
    }
  }

  static void copyText(int row, Texts from, Texts to) {
    to.copy(row, from);
  }

  static void copyNumber(int row, Numbers from, Numbers to) {
    to.copy(row, from, row);
  }

  static void copyMoment(int row, Moments from, Moments to) {
    to.copy(row, from, row);
  }

  static void copyFlag(int row, Flags from, Flags to) {
    to.set(row, from.get(row));
  }
}
