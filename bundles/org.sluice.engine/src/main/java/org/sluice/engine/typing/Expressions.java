package org.sluice.engine.typing;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.eval.CommonType;
import org.sluice.engine.eval.Constants;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Operator;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Relation;
import org.sluice.engine.plan.Span;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.time.DateFormat;

/**
 * The factory of expressions. Each method throws a {@link PlanException} at the place of a type
 * error or a bad literal.
 */
public final class Expressions {
  private Expressions() {}

  public static Expr text(String text, Span at) {
    return new Expr.Literal(text, ValueType.TEXT, at);
  }

  public static Expr number(String digits, Span at) {
    var literal = new Expr.Literal(digits, ValueType.NUMBER, at);
    Constants.numberOf(literal);
    return literal;
  }

  public static Expr negate(Expr value, Span at) {
    if (value instanceof Expr.Literal literal && literal.type().kind() == Kind.NUMBER) {
      String digits = literal.text().strip();
      return number(
          digits.startsWith("-") ? digits.substring(1) : "-" + digits.replaceFirst("^\\+", ""), at);
    }
    return arithmetic(Operator.SUBTRACT, number("0", at), value, at);
  }

  public static Expr arithmetic(Operator operator, Expr left, Expr right, Span at) {
    String role = "an operand of " + operator.symbol();
    if (isDay(left) && operator == Operator.SUBTRACT && isDayLike(right, left.type())) {
      return new Expr.Arithmetic(operator, left, right, ValueType.NUMBER, at);
    }
    if (isDay(left) && (operator == Operator.ADD || operator == Operator.SUBTRACT)) {
      requireNumber(right, "what is added to a date or taken from it");
      return new Expr.Arithmetic(operator, left, right, left.type(), at);
    }
    requireNumber(left, role);
    if (isDay(right) && operator == Operator.ADD) {
      return new Expr.Arithmetic(operator, left, right, right.type(), at);
    }
    requireNumber(right, role);
    return new Expr.Arithmetic(operator, left, right, ValueType.NUMBER, at);
  }

  public static Expr compare(Relation relation, Expr left, Expr right, Span at) {
    Kind one = left.type().kind();
    Kind other = right.type().kind();
    if (!relation.isContainment() && !areComparable(left, right)) {
      throw new PlanException(at, one.phrase() + " cannot be compared with " + other.phrase());
    }
    var comparison = new Expr.Comparison(relation, left, right, at);
    Probe.binder().test(comparison);
    return comparison;
  }

  /** The expression as a condition; a bare field tests for a change. */
  public static Expr condition(Expr expr) {
    if (expr instanceof Expr.Ref ref && ref.type().dataType() == DataType.BOOLEAN) {
      throw new PlanException(
          ref.at(),
          "a bare field tests for a change; to test its value, write "
              + ref.name()
              + " EQ \"true\"");
    }
    if (expr instanceof Expr.Ref ref) {
      return new Expr.Changed(ref, ref.at());
    }
    if (expr.type().kind() != Kind.CONDITION) {
      throw new PlanException(
          expr.at(),
          "this is "
              + expr.type().kind().phrase()
              + ", not a condition; compare it with EQ, GT or the like");
    }
    return expr;
  }

  public static Expr not(Expr operand, Span at) {
    return new Expr.Not(condition(operand), at);
  }

  public static Expr all(List<Expr> operands, Span at) {
    return new Expr.All(operands.stream().map(Expressions::condition).toList(), at);
  }

  public static Expr any(List<Expr> operands, Span at) {
    return new Expr.Any(operands.stream().map(Expressions::condition).toList(), at);
  }

  public static Expr choice(List<Expr.Branch> branches, @Nullable Expr otherwise, Span at) {
    var checked = new ArrayList<Expr.Branch>();
    for (Expr.Branch branch : branches) {
      checked.add(new Expr.Branch(condition(branch.condition()), branch.value()));
    }
    return new Expr.Choice(checked, otherwise, CommonType.of(values(checked, otherwise)), at);
  }

  /** A call of a function whose name is in the catalog. */
  public static Expr call(String name, List<Expr> arguments, Span at) {
    return Calls.of(name, arguments, at);
  }

  /** A key's value under the key's own type. A value of that kind is read as it always is. */
  public static Expr as(Expr value, ValueType type) {
    Kind own = value.type().kind();
    if (own == type.kind() || (own.isTemporal() && type.kind().isTemporal())) {
      return value;
    }
    return new Expr.Conversion(
        value, type.withDecimalComma(value.type().decimalComma()), value.at());
  }

  /** Checks that a field of that type can hold the value. */
  public static void checkAssignable(Expr value, ValueType type, Span at) {
    String role = "the value of a field of type " + type.dataType();
    if (value instanceof Expr.Choice choice) {
      values(choice.branches(), choice.otherwise())
          .forEach(each -> checkAssignable(each, type, at));
    } else if (type.kind() == Kind.NUMBER) {
      requireNumber(value, "the value of a number field");
    } else if (type.kind().isTemporal()) {
      requireMoment(value, role);
      Kind own = value.type().kind();
      if (own.isTemporal()
          && own != Kind.TIMESTAMP
          && (own == Kind.TIME) != (type.kind() == Kind.TIME)) {
        throw new PlanException(at, role + " cannot be " + own.phrase());
      }
      Probe.binder().moment(value, type);
    }
  }

  /** Checks a field's {@code FORMAT}. */
  public static void checkFormat(ValueType type, Span at) {
    if (type.format() == null) {
      return;
    }
    typeOfFormat(type.format(), at);
    if (!type.kind().isTemporal()) {
      throw new PlanException(
          at, "FORMAT spells a date or time, and " + type.dataType() + " is neither");
    }
  }

  /** The type of a field that states only a {@code FORMAT}. */
  public static ValueType typeOfFormat(String format, Span at) {
    return DateFormat.typeOf(format, at);
  }

  static void requireNumber(Expr expr, String role) {
    if (expr instanceof Expr.Choice choice) {
      values(choice.branches(), choice.otherwise()).forEach(each -> requireNumber(each, role));
    }
    Kind kind = expr.type().kind();
    if (kind != Kind.NUMBER && kind != Kind.TEXT) {
      String advice = kind == Kind.TIME ? "; change_dt moves a time" : "";
      throw new PlanException(expr.at(), role + " must be a number, not " + kind.phrase() + advice);
    }
    if (expr instanceof Expr.Literal literal) {
      Constants.numberOf(literal);
    }
  }

  static void requireMoment(Expr expr, String role) {
    Kind kind = expr.type().kind();
    if (kind == Kind.CONDITION || (kind == Kind.NUMBER && !(expr instanceof Expr.Ref))) {
      throw new PlanException(expr.at(), role + " must be a date or time, not " + kind.phrase());
    }
  }

  private static List<Expr> values(List<Expr.Branch> branches, @Nullable Expr otherwise) {
    var values = new ArrayList<Expr>();
    branches.forEach(branch -> values.add(branch.value()));
    if (otherwise != null) {
      values.add(otherwise);
    }
    return values;
  }

  private static boolean areComparable(Expr left, Expr right) {
    Kind one = left.type().kind();
    Kind other = right.type().kind();
    if (one == other || one == Kind.TEXT || other == Kind.TEXT) {
      return true;
    }
    return isDay(left) && isDay(right);
  }

  private static boolean isDay(Expr expr) {
    return expr.type().kind() == Kind.DATE || expr.type().kind() == Kind.TIMESTAMP;
  }

  private static boolean isDayLike(Expr expr, ValueType type) {
    return isDay(expr)
        || (expr instanceof Expr.Literal literal
            && literal.type().kind() == Kind.TEXT
            && Constants.isOfType(literal.text(), type));
  }
}
