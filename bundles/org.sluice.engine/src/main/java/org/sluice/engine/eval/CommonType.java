package org.sluice.engine.eval;

import java.util.List;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;

/** The type of a value that is one of several. */
public final class CommonType {
  private CommonType() {}

  /** The kind that all the values share, else text. An empty string suits any kind. */
  public static ValueType of(List<Expr> values) {
    List<Expr> telling = values.stream().filter(value -> !isEmptyString(value)).toList();
    if (telling.isEmpty()) {
      return ValueType.TEXT;
    }
    ValueType first =
        telling.stream()
            .filter(value -> !(value instanceof Expr.Literal))
            .findFirst()
            .orElse(telling.getFirst())
            .type();
    if (!telling.stream().allMatch(value -> suits(value, first))) {
      return ValueType.TEXT;
    }
    if (first.kind() == Kind.CONDITION && telling.size() < values.size()) {
      return ValueType.TEXT;
    }
    boolean plain = first.kind() == Kind.NUMBER && first.dataType() != DataType.CURRENCY;
    return plain ? ValueType.NUMBER.withDecimalComma(first.decimalComma()) : first;
  }

  private static boolean isEmptyString(Expr value) {
    return value instanceof Expr.Literal literal && literal.text().isEmpty();
  }

  private static boolean suits(Expr value, ValueType type) {
    if (value instanceof Expr.Literal literal && type.kind().isTemporal()) {
      return Constants.isOfType(literal.text(), type);
    }
    return value.type().kind() == type.kind();
  }
}
