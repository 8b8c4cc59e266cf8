package org.sluice.engine.number;

import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.DataType;

/** Spells numbers that are already rounded to a style's decimals. One thread uses an instance. */
public final class NumberPrinter {
  private static final int GROUP = 3;
  private static final long ZEROS = Bytes.repeated((byte) '0');

  private final NumberStyle style;
  private final byte point;
  private final byte thousands;
  private final boolean bare;
  private final Digits digits = new Digits();

  public NumberPrinter(NumberStyle style) {
    this.style = style;
    this.point = (byte) (style.type().decimalComma() ? ',' : '.');
    this.thousands = (byte) (style.type().decimalComma() ? '.' : ',');
    this.bare = !style.thousands() && style.type().dataType() != DataType.CURRENCY;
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
    if (numbers.isSmall(row) && isPlain(numbers.unscaled(row), numbers.scale(row))) {
      printPlain(numbers.unscaled(row), numbers.scale(row), row, out);
    } else {
      printAny(numbers, row, out);
    }
  }

  /** Most numbers are a few digits that fit one word, with just the decimals that they show. */
  private boolean isPlain(long unscaled, int scale) {
    boolean shown =
        style.trimmed() ? scale == style.leastDecimals() : scale >= style.leastDecimals();
    return bare && shown && scale < Long.BYTES && unscaled >= 0 && unscaled < Digits.PER_WORD;
  }

  private void printPlain(long unscaled, int scale, int row, Texts out) {
    long eight = Digits.spread(unscaled);
    long text = Long.reverseBytes(eight) | ZEROS;
    int zeros = Math.min(Long.numberOfLeadingZeros(eight) >>> 3, Long.BYTES - 1 - scale);
    int at = out.reserve(Long.BYTES + 1);
    int pointAt = at + Long.BYTES - zeros - scale;
    Bytes.putWord(out.data(), at, text >>> (Byte.SIZE * zeros));
    Bytes.putWord(out.data(), pointAt, (text >>> (Byte.SIZE * -scale) << Byte.SIZE) | point);
    out.finish(row, pointAt + scale + Math.min(scale, 1));
  }

  private void printAny(Numbers numbers, int row, Texts out) {
    digits.load(numbers, row);
    int whole = Math.max(1, digits.wholeCount());
    int decimals = Math.max(style.leastDecimals(), ownDecimals());
    int at = out.reserve("-$.".length() + 2L * whole + decimals);
    byte[] data = out.data();
    data[at] = '-';
    at += numbers.signum(row) >>> (Integer.SIZE - 1);
    if (style.type().dataType() == DataType.CURRENCY) {
      data[at++] = '$';
    }
    at = style.thousands() ? printGroups(whole, data, at) : digits.spell(-whole, whole, data, at);
    data[at] = point;
    out.finish(row, digits.spell(0, decimals, data, at + Math.min(decimals, 1)));
  }

  private int ownDecimals() {
    if (!style.trimmed()) {
      return digits.decimals();
    }
    int significant = digits.significantCount();
    return significant == 0 ? 0 : significant - digits.wholeCount();
  }

  private int printGroups(int whole, byte[] data, int start) {
    int leading = (whole - 1) % GROUP + 1;
    int at = digits.spell(-whole, leading, data, start);
    for (int place = leading - whole; place < 0; place += GROUP) {
      data[at] = thousands;
      at = digits.spell(place, GROUP, data, at + 1);
    }
    return at;
  }
}
