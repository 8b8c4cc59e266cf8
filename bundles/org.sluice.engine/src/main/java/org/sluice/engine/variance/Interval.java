package org.sluice.engine.variance;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Numbers;

/** The numbers from one to another, both included. */
public record Interval(BigDecimal least, BigDecimal most) {
  Interval within(@Nullable Interval limits) {
    return limits == null ? this : new Interval(least.max(limits.least), most.min(limits.most));
  }

  /** Narrowed to the numbers of so many decimals. */
  Interval at(int decimals) {
    return new Interval(
        least.setScale(decimals, RoundingMode.CEILING),
        most.setScale(decimals, RoundingMode.FLOOR));
  }

  public boolean isEmpty() {
    return least.compareTo(most) > 0;
  }

  boolean holdsOnly(BigDecimal value) {
    return least.compareTo(value) == 0 && most.compareTo(value) == 0;
  }

  /** The end that is nearer to a value, with at least that value's decimals. */
  BigDecimal nearerEnd(BigDecimal value) {
    BigDecimal end =
        value.subtract(least).abs().compareTo(value.subtract(most).abs()) <= 0 ? least : most;
    return end.setScale(
        Math.max(value.scale(), end.stripTrailingZeros().scale()), RoundingMode.UNNECESSARY);
  }

  /** Any of its numbers, in steps of the last decimal that both ends have. */
  BigDecimal pick(LongSupplier numbers) {
    int decimals = least.scale();
    BigDecimal steps = most.subtract(least).scaleByPowerOfTen(decimals);
    return least.add(
        steps.precision() <= Numbers.SMALL_DIGITS
            ? BigDecimal.valueOf(Picks.below(steps.longValue() + 1, numbers), decimals)
            : new BigDecimal(
                Picks.below(steps.toBigInteger().add(BigInteger.ONE), numbers), decimals));
  }
}
