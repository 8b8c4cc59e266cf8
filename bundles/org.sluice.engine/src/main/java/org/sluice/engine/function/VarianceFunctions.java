package org.sluice.engine.function;

import static org.sluice.engine.function.Parameter.choice;
import static org.sluice.engine.function.Parameter.moment;
import static org.sluice.engine.function.Parameter.number;
import static org.sluice.engine.function.Parameter.text;

import java.math.BigDecimal;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Effect;
import org.sluice.engine.eval.Frame;
import org.sluice.engine.eval.Node;
import org.sluice.engine.mask.IsoDays;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.secret.MasterKey;
import org.sluice.engine.secret.RunKeys;
import org.sluice.engine.variance.Chance;
import org.sluice.engine.variance.DateVariance;
import org.sluice.engine.variance.Interval;
import org.sluice.engine.variance.NumberVariance;
import org.sluice.engine.variance.PatternVariance;
import org.sluice.engine.variance.Spread;

/** The protection functions that put a nearby or similar value in the place of the real one. */
final class VarianceFunctions {
  private static final String RANGE = "RANGE";
  private static final Parameter RANGE_MODE = choice("mode", List.of(RANGE));
  private static final Parameter MIN = number("min").asLiteral();
  private static final Parameter MAX = number("max").asLiteral();
  private static final Parameter AMOUNT = number("amount").asLiteral();
  private static final Parameter EARLIEST = text("min").asLiteral();
  private static final Parameter LATEST = text("max").asLiteral();

  static final List<FunctionSpec> ALL =
      List.of(
          blur("blur_age", "Moves an age by 1 to so many years either way, within the limits.")
              .example("42, 18, 99, 5", "43")
              .gives(Arguments::numberTypeOfFirst, VarianceFunctions::blur),
          blur(
                  "blur_int",
                  "Moves a number by 1 to so many whole steps either way, within the limits.")
              .example("1200, 0, 5000, 100", "1289")
              .gives(Arguments::numberTypeOfFirst, VarianceFunctions::blur),
          FunctionSpec.named(
                  "numeric_variance",
                  "A number with the value's decimals, within a percentage or a fixed distance of it, and within the limits. If they leave none, the nearer limit.")
              .takes(
                  number("value"),
                  choice("mode", List.of("PERCENT", "FIXED")),
                  AMOUNT,
                  MIN.asOptional(),
                  MAX)
              .having(Effect.VARIES)
              .example("2500.00, \"PERCENT\", 10", "2302.08")
              .gives(Arguments::numberTypeOfFirst, VarianceFunctions::nearNumber),
          FunctionSpec.named(
                  "numeric_variance", "Any number within the limits, with the value's decimals.")
              .takes(number("value"), RANGE_MODE, MIN, MAX)
              .having(Effect.VARIES)
              .example("68, \"RANGE\", 1, 99", "24")
              .gives(Arguments::numberTypeOfFirst, VarianceFunctions::anyNumber),
          FunctionSpec.named(
                  "date_variance",
                  "A day within so many days, months or years of the value, and within the limits, which are ISO dates. A time of day is kept.")
              .takes(
                  moment("value"),
                  choice("mode", List.of("DAYS", "MONTHS", "YEARS")),
                  AMOUNT,
                  EARLIEST.asOptional(),
                  LATEST)
              .having(Effect.VARIES)
              .example("\"2024-03-09\", \"MONTHS\", 2", "2024-04-26")
              .gives(VarianceFunctions::dateType, VarianceFunctions::nearDate),
          FunctionSpec.named(
                  "date_variance",
                  "Any day within the limits, which are ISO dates. A time of day is kept.")
              .takes(moment("value"), RANGE_MODE, EARLIEST, LATEST)
              .having(Effect.VARIES)
              .example(
                  "\"2024-03-09 14:05:00\", \"RANGE\", \"2020-01-01\", \"2020-12-31\"",
                  "2020-09-01 14:05:00")
              .gives(VarianceFunctions::dateType, VarianceFunctions::anyDate),
          FunctionSpec.named(
                  "pattern_variance",
                  "Treats the value by sections of places: PRESERVE keeps them, CHARACTER picks anew for each letter and digit, and STRING for the whole section. DEFAULT, as in all other places, picks within each one's class.")
              .takes(
                  text("value"),
                  text("section")
                      .asLiteral()
                      .asOptional()
                      .suggesting(
                          List.of(
                              "1-3:PRESERVE",
                              "2-4:DEFAULT",
                              "4-5:CHARACTER:A|B|0-9",
                              "6-:STRING:kg|lb|01-20")))
              .repeatingLast(1)
              .having(VarianceFunctions::effectOfPattern)
              .example("\"AB-12345\", \"1-2:PRESERVE\", \"6-:STRING:kg|lb\"", "AB-16lb")
              .gives(ValueType.TEXT, VarianceFunctions::pattern));

  private VarianceFunctions() {}

  /** Sets a row, and says whether it had any choice. */
  private interface Variance {
    boolean vary(Texts values, int row, Chance chance, Texts out);
  }

  private static FunctionSpec.Builder blur(String name, String summary) {
    return FunctionSpec.named(name, summary)
        .takes(number("value"), MIN, MAX, AMOUNT)
        .having(Effect.VARIES);
  }

  private static Node<?> blur(Arguments call) {
    var steps = BigDecimal.valueOf(wholeAmount(call, 3));
    return ofNumbers(call, new Spread.Blur(steps, limits(call, 1, call::numberLiteral)));
  }

  private static Node<?> nearNumber(Arguments call) {
    BigDecimal amount = call.numberLiteral(2);
    if (amount.signum() <= 0) {
      throw call.mistake(2, "the amount must be above 0, or nothing would change");
    }
    Interval limits = call.count() > 3 ? limits(call, 3, call::numberLiteral) : null;
    return ofNumbers(
        call,
        call.word(1).equals("FIXED")
            ? new Spread.Fixed(amount, limits)
            : new Spread.Percent(amount, limits));
  }

  private static Node<?> anyNumber(Arguments call) {
    return ofNumbers(call, new Spread.Range(limits(call, 2, call::numberLiteral)));
  }

  private static Node<?> ofNumbers(Arguments call, Spread spread) {
    return varying(call, new NumberVariance(spread, call.resultType())::vary);
  }

  private static ValueType dateType(List<Expr> arguments) {
    ValueType own = arguments.getFirst().type();
    return own.kind().isTemporal() ? own : ValueType.TEXT;
  }

  private static Node<?> nearDate(Arguments call) {
    Interval limits = call.count() > 3 ? dayLimits(call, 3) : null;
    return ofDates(call, wholeAmount(call, 2), ChronoUnit.valueOf(call.word(1)), limits);
  }

  private static Node<?> anyDate(Arguments call) {
    return ofDates(call, Integer.MAX_VALUE, ChronoUnit.DAYS, dayLimits(call, 2));
  }

  private static Node<?> ofDates(
      Arguments call, int amount, ChronoUnit unit, @Nullable Interval limits) {
    call.requireDay(0);
    return varying(call, new DateVariance(call.resultType(), amount, unit, limits)::vary);
  }

  private static Node<?> varying(Arguments call, Variance variance) {
    Texts text = call.text(0);
    Supplier<Chance> chance =
        chance(call, IntStream.range(1, call.count()).mapToObj(call::plainSpelling).toList());
    Frame.Counter unchanged =
        call.counter("has no room for " + call.function() + ", and stays as it is");
    return call.map(
        new Texts(),
        (row, out) -> {
          if (!variance.vary(text, row, chance.get(), out)) {
            unchanged.increment();
          }
        });
  }

  private static Effect effectOfPattern(Expr.Call call) {
    return new PatternVariance(Arguments.literalsFrom(1, call)).preservesEverything()
        ? Effect.PRESERVES
        : Effect.VARIES;
  }

  /** A personal value that the pattern would leave whole is varied whole. */
  private static Node<?> pattern(Arguments call) {
    Texts text = call.text(0);
    var pattern = new PatternVariance(call.literalsFrom(1));
    Supplier<Chance> chance = chance(call, pattern.spellings());
    boolean guarded = call.isPersonal(0) && !pattern.preservesEverything();
    Frame.Counter unreached =
        call.counter(
            "too short for pattern_variance, and " + (guarded ? "varied whole" : "left as it is"));
    Frame.Counter unchanged = call.unchangedCounter();
    return call.map(
        new Texts(),
        (row, out) -> {
          if (!pattern.vary(text, row, chance.get(), out) && !text.isBlank(row)) {
            boolean unvaried = guarded && !PatternVariance.WHOLE.vary(text, row, chance.get(), out);
            (unvaried ? unchanged : unreached).increment();
          }
        });
  }

  /** Each function, with each list of arguments, has a key of its own. */
  private static Supplier<Chance> chance(Arguments call, List<String> arguments) {
    String purpose =
        Stream.concat(Stream.of(call.function()), arguments.stream())
            .collect(Collectors.joining(" "));
    return call.resource(
        run -> {
          MasterKey secret = RunKeys.ofVariances(run);
          if (secret != null) {
            return Chance.byValue(secret, purpose);
          }
          run.remark(
              "variances are random, as there is no seed and no key: several copies of a value can be averaged");
          return Chance.byRecord(
              RunKeys.ofThisRunAlone(run), call.binder().scope().dice(call.expr()));
        });
  }

  private static int wholeAmount(Arguments call, int index) {
    int amount = call.wholeLiteral(index, "the amount");
    if (amount < 1) {
      throw call.mistake(index, "the amount must be 1 or more, or nothing would change");
    }
    return amount;
  }

  private static Interval dayLimits(Arguments call, int index) {
    return limits(
        call, index, each -> BigDecimal.valueOf(IsoDays.of(call.literalsFrom(each).getFirst())));
  }

  private static Interval limits(Arguments call, int index, IntFunction<BigDecimal> reader) {
    var limits = new Interval(reader.apply(index), reader.apply(index + 1));
    if (limits.isEmpty()) {
      throw call.mistake(index + 1, "the max must not lie before the min");
    }
    return limits;
  }
}
