package org.sluice.engine.number;

import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.DataType;

/** Spells numbers that are already rounded to a style's decimals. One thread uses an instance. */
public final class NumberPrinter {
  private static final int GROUP = 3;

  private final NumberStyle style;
  private final byte point;
  private final byte thousands;
  private final Digits digits = new Digits();

  public NumberPrinter(NumberStyle style) {
    this.style = style;
    this.point = (byte) (style.type().decimalComma() ? ',' : '.');
    this.thousands = (byte) (style.type().decimalComma() ? '.' : ',');
  }

  /** How the style spells zero. */
  public String zero() {
    var number = new Numbers();
    var text = new Texts();
    number.reset(1);
    text.reset(1);
    number.set(0, 0, 0);
    print(number, 0, text);
    return text.string(0);
  }

  public void print(Numbers numbers, int row, Texts out) {
    digits.load(numbers, row);
    int whole = digits.wholeCount();
    int decimals = Math.max(style.leastDecimals(), ownDecimals());
    int at = out.reserve("-$0.".length() + 2L * Math.max(whole, 0) + decimals);
    byte[] data = out.data();
    if (numbers.signum(row) < 0) {
      data[at++] = '-';
    }
    if (style.type().dataType() == DataType.CURRENCY) {
      data[at++] = '$';
    }
    at = printWhole(whole, data, at);
    if (decimals > 0) {
      data[at++] = point;
    }
    for (int i = 0; i < decimals; i++) {
      data[at++] = (byte) ('0' + digits.get(whole + i));
    }
    out.finish(row, at);
  }

  private int ownDecimals() {
    if (!style.trimmed()) {
      return digits.decimals();
    }
    int significant = digits.significantCount();
    return significant == 0 ? 0 : significant - digits.wholeCount();
  }

  private int printWhole(int whole, byte[] data, int start) {
    int at = start;
    if (whole <= 0) {
      data[at++] = '0';
    }
    for (int i = 0; i < whole; i++) {
      if (style.thousands() && i > 0 && (whole - i) % GROUP == 0) {
        data[at++] = thousands;
      }
      data[at++] = (byte) ('0' + digits.get(i));
    }
    return at;
  }
}
