package org.sluice.engine.function;

import static org.sluice.engine.function.Parameter.choice;
import static org.sluice.engine.function.Parameter.number;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Constants;
import org.sluice.engine.eval.Inventions;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.fake.Composition;
import org.sluice.engine.fake.FakeKind;
import org.sluice.engine.fake.Numeral;
import org.sluice.engine.fake.Piece;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.random.Dice;
import org.sluice.engine.random.Identifier;
import org.sluice.engine.random.Ranges;

/** The functions that make values up. */
final class GenerationFunctions {
  static final List<FunctionSpec> ALL =
      List.of(
          FunctionSpec.named("fake", "An invented name, address, e-mail address or the like.")
              .takes(choice("kind", Stream.of(FakeKind.values()).map(FakeKind::name).toList()))
              .example("\"name\"", "Nathan Walker")
              .example("\"email\"", "nathan.walker8@example.org")
              .gives(ValueType.TEXT, GenerationFunctions::fake),
          FunctionSpec.named(
                  "ccn_gen", "A random card number of 16 digits that passes the Luhn check.")
              .example("", "4678874434970944")
              .gives(ValueType.TEXT, call -> invented(call, Identifier.CARD)),
          FunctionSpec.named("natid_gen_us", "A random, well-formed US Social Security number.")
              .example("", "780-31-6172")
              .gives(ValueType.TEXT, call -> invented(call, Identifier.SOCIAL_SECURITY)),
          FunctionSpec.named("uuid_gen", "A random UUID.")
              .example("", "18dfec4f-2599-4d97-aec6-d81a2321fd9f")
              .gives(ValueType.TEXT, call -> invented(call, Identifier.UUID)),
          FunctionSpec.named("normal", "A random number from a normal distribution.")
              .takes(number("mean"), number("deviation"), number("decimals").asLiteral())
              .example("170, 8, 1", "170.9")
              .gives(ValueType.NUMBER, GenerationFunctions::normal),
          FunctionSpec.named(
                  "linear", "A random number from low to high, each as likely as any other.")
              .takes(number("low"), number("high"), number("decimals").asLiteral())
              .example("1, 100, 2", "79.79")
              .gives(ValueType.NUMBER, GenerationFunctions::linear));

  /** The first number with more than {@link Numbers#SMALL_DIGITS} digits. */
  private static final double TOO_LONG = 1e18;

  private static final String NO_NUMBER =
      "linear has no number with those decimals from low to high";

  private GenerationFunctions() {}

  private static Node<?> fake(Arguments call) {
    FakeKind kind = FakeKind.named(call.literal(0)).orElseThrow();
    Scope scope = call.binder().scope();
    return Inventions.of(
        scope, call.expr(), scope.resource(run -> run.shared(kind, Composition.class, kind::load)));
  }

  private static Node<?> invented(Arguments call, Piece piece) {
    return Inventions.of(call.binder().scope(), call.expr(), () -> piece);
  }

  /** The result is text, so that it keeps its decimals in a field that states none. */
  private static Node<?> normal(Arguments call) {
    int decimals = decimals(call);
    Numbers mean = call.number(0);
    Numbers deviation = call.number(1);
    Dice dice = call.binder().scope().dice(call.expr());
    var spelling = new Numeral(0, 0, 1, decimals);
    double scale = StrictMath.pow(10, decimals);
    return call.map(
        new Texts(),
        (row, out) -> {
          if (deviation.signum(row) < 0) {
            throw BadValue.because("the deviation of normal is negative");
          }
          double offset = deviation.decimal(row).doubleValue() * dice.roll(row).gaussian();
          double digits = (mean.decimal(row).doubleValue() + offset) * scale;
          if (Double.isNaN(digits) || Math.abs(digits) >= TOO_LONG) {
            throw BadValue.pastLimit("the result of normal is past its limit of 18 digits", false);
          }
          int at = out.reserve(spelling.longest());
          out.finish(row, spelling.spell(Math.round(digits), out.data(), at));
        });
  }

  private static Node<?> linear(Arguments call) {
    int decimals = decimals(call);
    if (call.get(0) instanceof Expr.Literal low && call.get(1) instanceof Expr.Literal high) {
      Piece range = between(Constants.numberOf(low), Constants.numberOf(high), 0, decimals);
      if (range == null) {
        throw call.mistake(1, NO_NUMBER);
      }
      return invented(call, range);
    }
    Numbers low = call.number(0);
    Numbers high = call.number(1);
    Dice dice = call.binder().scope().dice(call.expr());
    return call.map(
        new Texts(),
        (row, out) -> {
          Piece range = between(low, high, row, decimals);
          if (range == null) {
            throw BadValue.because(NO_NUMBER);
          }
          range.put(dice.roll(row), out, row);
        });
  }

  private static @Nullable Piece between(Numbers low, Numbers high, int row, int decimals) {
    return low.isNull(row) || high.isNull(row)
        ? null
        : Ranges.between(low.decimal(row), high.decimal(row), decimals);
  }

  private static int decimals(Arguments call) {
    int decimals = call.wholeLiteral(2, "the decimals");
    if (decimals < 0 || decimals > Numbers.SMALL_DIGITS) {
      throw call.mistake(2, "the decimals must be from 0 to 18");
    }
    return decimals;
  }
}
