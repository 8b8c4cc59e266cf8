package org.sluice.engine.variance;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Which numbers may take the place of a number. */
public sealed interface Spread {
  /** One of them; null if there is none but the number itself. */
  @Nullable BigDecimal vary(BigDecimal value, LongSupplier numbers);

  /** Those within a distance of it. */
  record Fixed(BigDecimal distance, @Nullable Interval limits) implements Spread {
    @Override
    public @Nullable BigDecimal vary(BigDecimal value, LongSupplier numbers) {
      return among(
          new Interval(value.subtract(distance), value.add(distance)), limits, value, numbers);
    }
  }

  /** Those within a share of its size. */
  record Percent(BigDecimal percent, @Nullable Interval limits) implements Spread {
    @Override
    public @Nullable BigDecimal vary(BigDecimal value, LongSupplier numbers) {
      return new Fixed(value.abs().multiply(percent).scaleByPowerOfTen(-2), limits)
          .vary(value, numbers);
    }
  }

  /** All within the limits. */
  record Range(Interval limits) implements Spread {
    @Override
    public @Nullable BigDecimal vary(BigDecimal value, LongSupplier numbers) {
      return among(limits, limits, value, numbers);
    }
  }

  /** Those that are a whole number of steps away: at least one, and at most so many. */
  record Blur(BigDecimal mostSteps, Interval limits) implements Spread {
    @Override
    public @Nullable BigDecimal vary(BigDecimal value, LongSupplier numbers) {
      Interval moves =
          new Interval(limits.least().subtract(value), limits.most().subtract(value))
              .within(new Interval(mostSteps.negate(), mostSteps))
              .at(0);
      if (moves.isEmpty() || moves.holdsOnly(BigDecimal.ZERO)) {
        BigDecimal end = limits.nearerEnd(value);
        return end.compareTo(value) == 0 ? null : end;
      }
      if (moves.least().signum() > 0 || moves.most().signum() < 0) {
        return value.add(moves.pick(numbers));
      }
      BigDecimal move =
          new Interval(moves.least(), moves.most().subtract(BigDecimal.ONE)).pick(numbers);
      return value.add(move.signum() < 0 ? move : move.add(BigDecimal.ONE));
    }
  }

  /** Picks at the value's decimals, or takes the nearer limit if the limits leave nothing. */
  static @Nullable BigDecimal among(
      Interval near, @Nullable Interval limits, BigDecimal value, LongSupplier numbers) {
    Interval allowed = near.within(limits).at(value.scale());
    if (allowed.isEmpty()) {
      return requireNonNull(limits).nearerEnd(value);
    }
    return allowed.holdsOnly(value) ? null : allowed.pick(numbers);
  }
}
