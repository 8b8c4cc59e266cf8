package org.sluice.engine.number;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.ValueType;

class NumberPrinterTest {
  /** A little more than fits eight digits, about a long, and far more. */
  private static final int[] BITS = {30, 60, 200};

  @Property(seed = "20270104", tries = 1_000)
  void spellsNumbersOfAnySizeOneAfterTheOther(
      @ForAll long seed,
      @ForAll @IntRange(max = 40) int leastDecimals,
      @ForAll boolean trimmed,
      @ForAll boolean thousands) {
    var random = new Random(seed);
    var printer =
        new NumberPrinter(
            new NumberStyle(
                leastDecimals, Integer.MAX_VALUE, trimmed, thousands, ValueType.NUMBER));
    var numbers = new Numbers();
    var texts = new Texts();
    numbers.reset(1);
    texts.reset(1);

    for (int i = 0; i < 50; i++) {
      var digits = new BigInteger(random.nextInt(BITS[random.nextInt(BITS.length)]), random);
      var number =
          new BigDecimal(
              random.nextBoolean() ? digits : digits.negate(),
              random.nextInt(random.nextBoolean() ? 19 : 90));
      numbers.set(0, number);
      printer.print(numbers, 0, texts);

      int decimals =
          Math.max(leastDecimals, (trimmed ? number.stripTrailingZeros() : number).scale());
      String format = (thousands ? "%,." : "%.") + decimals + "f";
      assertThat(texts.string(0)).isEqualTo(String.format(Locale.ROOT, format, number));
    }
  }
}
