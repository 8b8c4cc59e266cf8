package org.sluice.engine.aggregate;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Statistic;

/** Compares tallies with {@link BigDecimal}, around each size at which their form changes. */
class NumberTallyTest {
  @Property(seed = "20270105", tries = 3_000)
  void keepsItsNumberThroughEveryWrittenForm(
      @ForAll long seed,
      @ForAll @IntRange(max = 70) int bits,
      @ForAll boolean oneScale,
      @ForAll Statistic statistic) {
    var random = new Random(seed);
    var total = new NumberTally(statistic);
    BigDecimal expected = null;

    for (int i = 0; i < 20; i++) {
      var digits = new BigInteger(bits, random);
      var number =
          new BigDecimal(
              random.nextBoolean() ? digits : digits.negate(), oneScale ? 2 : random.nextInt(21));
      expected = expected == null ? number : merged(statistic, expected, number);
      total.merge(throughColumn(tallyOf(statistic, number), statistic));
      total.merge(new NumberTally(statistic).ofCode(TallyCodes.ONLY_NULLS));
      total.read(total.bytes());

      assertThat(total.number().decimal(0)).isEqualByComparingTo(expected);
    }
  }

  private static BigDecimal merged(Statistic statistic, BigDecimal one, BigDecimal other) {
    return switch (statistic) {
      case MINIMUM -> one.min(other);
      case MAXIMUM -> one.max(other);
      case SUM, AVERAGE, COUNT -> one.add(other);
    };
  }

  private static Tally tallyOf(Statistic statistic, BigDecimal number) {
    var numbers = new Numbers();
    numbers.reset(1);
    numbers.set(0, number);
    return new NumberTally(statistic).ofValue(numbers, 0);
  }

  /** Another value follows it there, whose bytes must not count. */
  private static Tally throughColumn(Tally tally, Statistic statistic) {
    var column = new Texts();
    column.reset(2);
    tally.put(column, 0);
    column.put(1, "the next");
    return new NumberTally(statistic).read(column, 0);
  }
}
