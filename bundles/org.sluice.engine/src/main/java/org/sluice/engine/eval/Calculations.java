package org.sluice.engine.eval;

import java.time.temporal.ChronoUnit;
import java.util.List;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.number.Decimals;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Operator;
import org.sluice.engine.time.Dates;

/** The four operators, on numbers and dates. */
final class Calculations {
  private Calculations() {}

  static Node<?> of(Binder binder, Expr.Arithmetic expr) {
    if (expr.type().kind().isTemporal()) {
      return shiftedDate(binder, expr);
    }
    if (expr.left().type().kind().isTemporal()) {
      return daysBetween(binder, expr);
    }
    Node<Numbers> leftNode = operand(binder, expr.left());
    Node<Numbers> rightNode = operand(binder, expr.right());
    Numbers left = leftNode.values();
    Numbers right = rightNode.values();
    RowRule<Numbers> rule =
        switch (expr.operator()) {
          case ADD -> (row, out) -> Decimals.add(left, 1, right, row, out);
          case SUBTRACT -> (row, out) -> Decimals.add(left, -1, right, row, out);
          case MULTIPLY -> (row, out) -> Decimals.multiply(left, right, row, out);
          case DIVIDE -> (row, out) -> Decimals.divide(left, right, row, out);
        };
    return binder
        .frame()
        .mapWithNulls(new Numbers(), binder.subject(), List.of(leftNode, rightNode), rule);
  }

  /** A division whose result is rounded at once. */
  static Node<Numbers> quotient(Binder binder, Expr.Arithmetic expr, int decimals) {
    Node<Numbers> left = operand(binder, expr.left());
    Node<Numbers> right = operand(binder, expr.right());
    RowRule<Numbers> rule =
        (row, out) -> Decimals.divide(left.values(), right.values(), row, decimals, out);
    return binder.frame().mapWithNulls(new Numbers(), binder.subject(), List.of(left, right), rule);
  }

  private static Node<Moments> shiftedDate(Binder binder, Expr.Arithmetic expr) {
    boolean dateFirst = expr.left().type().kind().isTemporal();
    Node<Moments> date = binder.moment(dateFirst ? expr.left() : expr.right(), expr.type());
    Node<Numbers> days = operand(binder, dateFirst ? expr.right() : expr.left());
    int sign = expr.operator() == Operator.SUBTRACT ? -1 : 1;
    RowRule<Moments> rule =
        (row, out) -> {
          int amount = sign * Decimals.whole(days.values(), row, "a number of days");
          Dates.shift(date.values(), row, amount, ChronoUnit.DAYS, out);
        };
    return binder.frame().map(new Moments(), binder.subject(), List.of(date, days), rule);
  }

  private static Node<Numbers> daysBetween(Binder binder, Expr.Arithmetic expr) {
    Node<Moments> left = binder.moment(expr.left(), expr.left().type());
    Node<Moments> right = binder.moment(expr.right(), expr.left().type());
    RowRule<Numbers> rule =
        (row, out) -> Dates.daysBetween(left.values(), right.values(), row, out);
    return binder.frame().map(new Numbers(), binder.subject(), List.of(left, right), rule);
  }

  /**
   * A number in which NULL counts as 0. The column is this operand's alone, so it can be changed.
   */
  private static Node<Numbers> operand(Binder binder, Expr expr) {
    Node<Numbers> node = binder.number(expr);
    Numbers numbers = node.values();
    String label = expr instanceof Expr.Ref ref ? "field " + ref.name() : binder.owner();
    Frame.Counter zeros = binder.frame().counter(label + ": NULL counted as 0");
    return new Node<>(
        numbers,
        rows -> {
          node.evaluate(rows);
          for (int i = 0; i < rows.count(); i++) {
            if (numbers.isNull(rows.get(i))) {
              numbers.set(rows.get(i), 0, 0);
              zeros.increment();
            }
          }
        });
  }
}
