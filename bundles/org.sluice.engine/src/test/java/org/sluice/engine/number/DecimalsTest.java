package org.sluice.engine.number;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.ValueType;

/** Compares reading, arithmetic and spelling with {@link BigDecimal}, around the size of a long. */
class DecimalsTest {
  private final Numbers result = row(new Numbers());

  @Property(seed = "20270104", tries = 20_000)
  void agreesWithBigDecimal(@ForAll long seed) {
    var random = new Random(seed);
    BigDecimal x = number(random);
    BigDecimal y = number(random);
    int decimals = random.nextInt(22);
    Numbers left = parse(x.toPlainString(), false);
    Numbers right = parse(y.toPlainString(), false);

    assertThat(Integer.signum(Decimals.compare(left, right, 0))).isEqualTo(x.compareTo(y));
    assertThat(after(() -> Decimals.add(left, 1, right, 0, result))).isEqualTo(x.add(y));
    assertThat(after(() -> Decimals.add(left, -1, right, 0, result))).isEqualTo(x.subtract(y));
    assertThat(after(() -> Decimals.multiply(left, right, 0, result))).isEqualTo(x.multiply(y));
    assertThat(after(() -> Decimals.round(left, 0, decimals - 2, result)))
        .isEqualByComparingTo(x.setScale(decimals - 2, RoundingMode.HALF_UP));
    assertThat(print(left, DataType.NUMERIC)).isEqualTo(x.toPlainString());
    assertThat(after(() -> Decimals.toWhole(left, 0, -1, result)))
        .isEqualTo(x.setScale(0, RoundingMode.FLOOR));
    assertThat(after(() -> Decimals.toWhole(left, 0, 1, result)))
        .isEqualTo(x.setScale(0, RoundingMode.CEILING));
    if (y.signum() != 0) {
      assertThat(after(() -> Decimals.divide(left, right, 0, result)).round(MathContext.DECIMAL128))
          .isEqualByComparingTo(x.divide(y, MathContext.DECIMAL128));
      assertThat(after(() -> Decimals.remainder(left, right, 0, result)))
          .isEqualByComparingTo(x.remainder(y));
      assertThat(after(() -> Decimals.divide(left, right, 0, decimals, result)))
          .isEqualTo(x.divide(y, decimals, RoundingMode.HALF_UP));
    }
  }

  @Property(seed = "20270104", tries = 20_000)
  void roundsDoublesToFifteenDigits(@ForAll long seed) {
    var random = new Random(seed);
    double nearHalf = random.nextLong(-1L << 49, 1L << 49) + 0.5;
    double power = Math.pow(10, random.nextInt(-24, 20));

    for (double x : new double[] {nearHalf, nearHalf * power, Math.nextDown(power), power * 2.5}) {
      assertThat(after(() -> Decimals.fromDouble(x, 0, result)))
          .isEqualByComparingTo(new BigDecimal(x).round(new MathContext(15)));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "' 1,234.50 '|false|1234.50",
        "+.5|false|0.5",
        "5.|false|5",
        "-1e3|false|-1000",
        "25E-3|false|0.025",
        "1.234,5|true|1234.5",
        "-0|false|0"
      })
  void readsTheUsualSpellings(String text, boolean decimalComma, String value) {
    assertThat(print(parse(text, decimalComma), DataType.NUMERIC)).isEqualTo(value);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1,5",
        "12,34.5",
        "0,123",
        ",123",
        "1234,567",
        "-",
        ".",
        "1e",
        "1 2",
        "$5",
        "NaN",
        "5-"
      })
  void refusesTheRest(String text) {
    assertThatThrownBy(() -> parse(text, false))
        .isInstanceOf(BadValue.class)
        .hasMessageStartingWith("is not a number");
  }

  @Test
  void readsShortNumbersAsItReadsThemAmongBlanks() {
    var random = new SplittableRandom(1);
    var parser = new NumberParser(ValueType.NUMBER);
    var texts = new Texts();
    var numbers = new Numbers();
    numbers.reset(2);
    for (int i = 0; i < 100_000; i++) {
      var text = new StringBuilder();
      random
          .ints(random.nextInt(1, 10), 0, 16)
          .forEach(at -> text.append("0123456789..,/:é".charAt(at)));
      texts.reset(2);
      texts.put(0, text.toString());
      texts.put(1, " " + text);
      boolean isNumber = parser.tryParse(texts, 1, numbers);
      assertThat(parser.tryParse(texts, 0, numbers)).as(text.toString()).isEqualTo(isNumber);
      if (isNumber) {
        assertThat(numbers.decimal(0)).isEqualTo(numbers.decimal(1));
      }
    }
  }

  @Test
  void refusesAnExponentThatWouldFillTheMemory() {
    assertThatThrownBy(() -> parse("1e999999999", false)).hasMessageContaining("100,000 digits");
  }

  @Test
  void spellsAmounts() {
    assertThat(print(parse("-1234567.5", false), DataType.CURRENCY)).isEqualTo("-$1,234,567.50");
  }

  private BigDecimal after(Runnable computation) {
    computation.run();
    return result.decimal(0);
  }

  private static BigDecimal number(Random random) {
    var number =
        new BigDecimal(
            new BigInteger(random.nextInt(70), random),
            random.nextInt(random.nextBoolean() ? 4 : 21));
    return random.nextBoolean() ? number : number.negate();
  }

  private static Numbers parse(String text, boolean decimalComma) {
    Texts texts = row(new Texts());
    Numbers numbers = row(new Numbers());
    texts.put(0, text);
    new NumberParser(ValueType.NUMBER.withDecimalComma(decimalComma)).parse(texts, 0, numbers);
    return numbers;
  }

  private static String print(Numbers numbers, DataType type) {
    Texts text = row(new Texts());
    new NumberPrinter(NumberStyle.of(ValueType.of(type), null, false, NumberStyle.Origin.COPY))
        .print(numbers, 0, text);
    return text.string(0);
  }

  private static <V extends Vector> V row(V column) {
    column.reset(1);
    return column;
  }
}
