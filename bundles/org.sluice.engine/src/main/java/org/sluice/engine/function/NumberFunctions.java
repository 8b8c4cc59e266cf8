package org.sluice.engine.function;

import static org.sluice.engine.function.Parameter.number;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.eval.Node;
import org.sluice.engine.number.Decimals;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Operator;
import org.sluice.engine.plan.ValueType;

/** Functions on numbers. Only the last seven work in floating point. */
final class NumberFunctions {
  static final List<FunctionSpec> ALL =
      List.of(
          FunctionSpec.named("abs", "The number without its sign.")
              .takes(number("x"))
              .example("-2.5", "2.5")
              .gives(ValueType.NUMBER, NumberFunctions::absolute),
          FunctionSpec.named(
                  "round",
                  "The number rounded to some decimals, by default none. Halves go away from zero.")
              .takes(number("x"), number("decimals").asOptional())
              .example("-2.5", "-3")
              .example("1234.567, -2", "1200")
              .gives(ValueType.NUMBER, NumberFunctions::round),
          FunctionSpec.named("floor", "The largest whole number that is not above the number.")
              .takes(number("x"))
              .example("-2.1", "-3")
              .gives(ValueType.NUMBER, call -> whole(call, -1)),
          FunctionSpec.named("ceil", "The smallest whole number that is not below the number.")
              .takes(number("x"))
              .example("2.1", "3")
              .gives(ValueType.NUMBER, call -> whole(call, 1)),
          FunctionSpec.named(
                  "mod", "The remainder of a division, with the sign of the first number.")
              .takes(number("x"), number("divisor"))
              .example("-7, 3", "-1")
              .gives(ValueType.NUMBER, NumberFunctions::remainder),
          FunctionSpec.named("pow", "The number raised to a power.")
              .takes(number("x"), number("power"))
              .example("2, 10", "1024")
              .gives(ValueType.NUMBER, NumberFunctions::power),
          floating(
              "exp", "Euler's number raised to a power.", "1", "2.7182818285", StrictMath::exp),
          floating("log", "The natural logarithm.", "10", "2.302585093", StrictMath::log),
          floating("sqrt", "The square root.", "6.25", "2.5", StrictMath::sqrt),
          floating("sin", "The sine of an angle in radians.", "1", "0.8414709848", StrictMath::sin),
          floating("cos", "The cosine of an angle in radians.", "0", "1", StrictMath::cos),
          floating(
              "tan", "The tangent of an angle in radians.", "1", "1.5574077247", StrictMath::tan));

  private NumberFunctions() {}

  private static Node<?> absolute(Arguments call) {
    Numbers x = call.number(0);
    return call.map(new Numbers(), (row, out) -> out.set(row, x.decimal(row).abs()));
  }

  private static Node<?> whole(Arguments call, int direction) {
    Numbers x = call.number(0);
    return call.map(new Numbers(), (row, out) -> Decimals.toWhole(x, row, direction, out));
  }

  private static Node<?> round(Arguments call) {
    Numbers x = toBeRounded(call);
    Numbers decimals = call.numberOr(1, 0);
    return call.map(
        new Numbers(),
        (row, out) -> Decimals.round(x, row, Decimals.whole(decimals, row, "the decimals"), out));
  }

  /** A quotient need not go on past the decimals that the script asks for. */
  private static Numbers toBeRounded(Arguments call) {
    String decimals =
        call.count() == 1 ? "0" : call.get(1) instanceof Expr.Literal count ? count.text() : "";
    return call.get(0) instanceof Expr.Arithmetic division
            && division.operator() == Operator.DIVIDE
            && decimals.matches("\\d\\d?")
        ? call.use(call.binder().quotient(division, Integer.parseInt(decimals)))
        : call.number(0);
  }

  private static Node<?> remainder(Arguments call) {
    Numbers x = call.number(0);
    Numbers divisor = call.number(1);
    return call.map(new Numbers(), (row, out) -> Decimals.remainder(x, divisor, row, out));
  }

  private static Node<?> power(Arguments call) {
    Numbers x = call.number(0);
    Numbers power = call.number(1);
    return call.map(
        new Numbers(),
        (row, out) ->
            store("pow", StrictMath.pow(toDouble(x, row), toDouble(power, row)), row, out));
  }

  private static FunctionSpec floating(
      String name, String summary, String argument, String result, DoubleUnaryOperator function) {
    return FunctionSpec.named(name, summary)
        .takes(number("x"))
        .example(argument, result)
        .gives(
            ValueType.NUMBER,
            call -> {
              Numbers x = call.number(0);
              return call.map(
                  new Numbers(),
                  (row, out) -> store(name, function.applyAsDouble(toDouble(x, row)), row, out));
            });
  }

  private static double toDouble(Numbers numbers, int row) {
    return numbers.decimal(row).doubleValue();
  }

  private static void store(String function, double result, int row, Numbers out) {
    if (!Double.isFinite(result)) {
      throw BadValue.because(function + " has no finite result for this value");
    }
    // A whole result, such as a power of two, is exact in all its digits.
    boolean whole = result == Math.rint(result) && Math.abs(result) <= Long.MAX_VALUE;
    if (whole) {
      out.set(row, new BigDecimal(result));
    } else {
      Decimals.fromDouble(result, row, out);
    }
  }
}
