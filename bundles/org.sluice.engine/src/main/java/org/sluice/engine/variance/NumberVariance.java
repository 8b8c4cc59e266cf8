package org.sluice.engine.variance;

import java.math.BigDecimal;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.number.NumberParser;
import org.sluice.engine.number.NumberPrinter;
import org.sluice.engine.number.NumberStyle;
import org.sluice.engine.plan.ValueType;

/**
 * Varies the numbers of one type, and spells them as that type does. One thread uses an instance.
 */
public final class NumberVariance {
  /** Without final zeros, so that two spellings of a number move alike and cannot be averaged. */
  private final NumberPrinter messagePrinter =
      new NumberPrinter(new NumberStyle(0, Numbers.MAX_DIGITS, true, false, ValueType.NUMBER));

  private final Spread spread;
  private final NumberParser parser;
  private final NumberPrinter printer;
  private final Numbers numbers = new Numbers();
  private final Texts message = new Texts();

  public NumberVariance(Spread spread, ValueType type) {
    this.spread = spread;
    this.parser = new NumberParser(type);
    this.printer = new NumberPrinter(NumberStyle.of(type, null, false, NumberStyle.Origin.COPY));
  }

  /** Sets the row, and says whether there was any other result to choose than the value itself. */
  public boolean vary(Texts values, int row, Chance chance, Texts out) {
    numbers.reset(row + 1);
    parser.parse(values, row, numbers);
    if (numbers.isNull(row)) {
      out.setNull(row);
      return true;
    }
    message.reset(row + 1);
    messagePrinter.print(numbers, row, message);
    BigDecimal varied =
        spread.vary(
            numbers.decimal(row),
            chance.of(row, message.data(), message.start(row), message.end(row)));
    if (varied != null) {
      numbers.set(row, varied);
    }
    printer.print(numbers, row, out);
    return varied != null;
  }
}
