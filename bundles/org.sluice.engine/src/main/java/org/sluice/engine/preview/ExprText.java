package org.sluice.engine.preview;

import java.util.List;
import java.util.stream.Collectors;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Kind;

/** Spells an expression as a script would, for the label of a step. */
final class ExprText {
  private ExprText() {}

  static String of(Expr expr) {
    return switch (expr) {
      case Expr.Literal literal ->
          literal.type().kind() == Kind.NUMBER ? literal.text() : BadValue.quote(literal.text());
      case Expr.Ref ref -> ref.name();
      case Expr.RecordNumber _ -> "SEQUENCER";
      case Expr.Aggregate aggregate -> aggregate.label();
      case Expr.Draw draw ->
          "SET" + (draw.keys().isEmpty() ? "" : " [" + joined(draw.keys(), ", ") + "]");
      case Expr.Random _ -> "RANDOM";
      case Expr.Conversion conversion -> of(conversion.value());
      case Expr.Arithmetic sum -> joined(sum.operands(), " " + sum.operator().symbol() + " ");
      case Expr.Call call ->
          call.arguments().stream()
              .map(ExprText::of)
              .collect(Collectors.joining(", ", call.function() + "(", ")"));
      case Expr.Choice _ -> "IF ...";
      case Expr.Comparison test -> of(test.left()) + " " + test.relation() + " " + of(test.right());
      case Expr.Not not -> "NOT " + nested(not.condition());
      case Expr.All all -> joined(all.conditions(), " AND ");
      case Expr.Any any -> joined(any.conditions(), " OR ");
      case Expr.Changed changed -> changed.field().name() + " has changed";
    };
  }

  private static String joined(List<Expr> operands, String operator) {
    return operands.stream().map(ExprText::nested).collect(Collectors.joining(operator));
  }

  private static String nested(Expr expr) {
    boolean compound =
        expr instanceof Expr.Arithmetic || expr instanceof Expr.All || expr instanceof Expr.Any;
    return compound ? "(" + of(expr) + ")" : of(expr);
  }
}
