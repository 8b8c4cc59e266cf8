package org.sluice.engine.eval;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.number.Decimals;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Relation;
import org.sluice.engine.plan.ValueType;

/** Comparisons and their connectives. */
final class Conditions {
  private Conditions() {}

  static Node<Flags> of(Binder binder, Expr.Condition condition) {
    return switch (condition) {
      case Expr.Comparison comparison -> comparison(binder, comparison);
      case Expr.All all -> connective(binder, all.conditions(), false);
      case Expr.Any any -> connective(binder, any.conditions(), true);
      case Expr.Changed changed -> binder.scope().changed(changed);
      case Expr.Not not -> {
        Node<Flags> inner = binder.test(not.condition());
        yield test(binder, List.of(inner), row -> !inner.values().get(row));
      }
    };
  }

  /** Tries each condition only on the rows for which none has yet had the deciding result. */
  private static Node<Flags> connective(Binder binder, List<Expr> conditions, boolean deciding) {
    // Change tests are made for every record, whatever stands before them.
    boolean guarded = !conditions.stream().allMatch(Expr.Changed.class::isInstance);
    List<Node<Flags>> tests =
        conditions.stream().map(guarded ? binder::guard : binder::test).toList();
    Flags result = binder.frame().own(new Flags());
    var open = new Rows();
    return new Node<>(
        result,
        rows -> {
          result.set(open.copy(rows), deciding);
          for (Node<Flags> test : tests) {
            open.where(open, test.evaluate(open), !deciding);
          }
          result.set(open, !deciding);
        });
  }

  private static Node<Flags> comparison(Binder binder, Expr.Comparison expr) {
    Relation relation = expr.relation();
    ValueType leftType = expr.left().type();
    ValueType rightType = expr.right().type();
    if (relation.isContainment()) {
      return containment(binder, expr);
    }
    if (leftType.kind().isTemporal() || rightType.kind().isTemporal()) {
      Node<Moments> left = binder.moment(expr.left(), rightType);
      Node<Moments> right = binder.moment(expr.right(), leftType);
      return byValue(binder, expr, left, right, row -> left.values().compare(row, right.values()));
    }
    if (leftType.kind() == Kind.NUMBER || rightType.kind() == Kind.NUMBER) {
      Node<Numbers> left = binder.number(expr.left());
      Node<Numbers> right = binder.number(expr.right());
      return byValue(
          binder, expr, left, right, row -> Decimals.compare(left.values(), right.values(), row));
    }
    Node<Texts> left = binder.text(expr.left());
    Node<Texts> right = binder.text(expr.right());
    return test(
        binder,
        List.of(left, right),
        row -> holds(relation, left.values().compare(row, right.values())));
  }

  /** NULL equals NULL; against a value it is unequal, and neither less nor greater. */
  private static Node<Flags> byValue(
      Binder binder, Expr.Comparison expr, Node<?> left, Node<?> right, IntUnaryOperator order) {
    Relation relation = expr.relation();
    return test(
        binder,
        List.of(left, right),
        row -> {
          boolean leftNull = left.values().isNull(row);
          if (leftNull != right.values().isNull(row)) {
            return relation == Relation.NE;
          }
          return holds(relation, leftNull ? 0 : order.applyAsInt(row));
        });
  }

  private static Node<Flags> containment(Binder binder, Expr.Comparison expr) {
    Node<Texts> wholeNode = binder.text(expr.left());
    Node<Texts> partNode = binder.text(expr.right());
    Texts whole = wholeNode.values();
    Texts part = partNode.values();
    boolean wanted = expr.relation() == Relation.CT;
    return test(
        binder, List.of(wholeNode, partNode), row -> (whole.find(row, 0, part) >= 0) == wanted);
  }

  private static boolean holds(Relation relation, int order) {
    return switch (relation) {
      case EQ -> order == 0;
      case NE -> order != 0;
      case GT -> order > 0;
      case GE -> order >= 0;
      case LT -> order < 0;
      case LE -> order <= 0;
      case CT, NC -> throw new IllegalArgumentException(relation + " is no order");
    };
  }

  private static Node<Flags> test(
      Binder binder, List<? extends Node<?>> operands, IntPredicate predicate) {
    RowRule<Flags> rule = (row, out) -> out.set(row, predicate.test(row));
    return binder.frame().mapWithNulls(new Flags(), binder.subject(), operands, rule);
  }
}
