package org.sluice.engine.fpe;

import org.sluice.engine.alphabet.Alphabet;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.number.NumberParser;
import org.sluice.engine.number.NumberPrinter;
import org.sluice.engine.number.NumberStyle;
import org.sluice.engine.plan.ValueType;

/**
 * A number's digits change, but for its leading zeros and the final zeros of its decimals, and it
 * gains none of either. So the result depends on the number alone, whichever zeros a store adds or
 * drops.
 */
public final class NumberFormat implements Format {
  private static final Alphabet NOT_ZERO = Alphabet.range('1', '9');

  private final NumberParser parser;
  private final NumberPrinter printer;
  private final byte point;
  private final Numbers numbers = new Numbers();

  public NumberFormat(ValueType type) {
    parser = new NumberParser(type);
    printer = new NumberPrinter(NumberStyle.of(type, null, false, NumberStyle.Origin.COPY));
    point = (byte) (type.decimalComma() ? ',' : '.');
  }

  @Override
  public String purpose() {
    return "enc_fp_number";
  }

  @Override
  public void read(Texts values, int row, Texts out, Places places) {
    numbers.reset(row + 1);
    parser.parse(values, row, numbers);
    if (numbers.isNull(row)) {
      out.setNull(row);
      return;
    }
    int end = values.end(row);
    if (Bytes.findEither(values.data(), values.start(row), end, (byte) 'e', (byte) 'E') < end) {
      printer.print(numbers, row, out);
    } else {
      out.copy(row, values);
    }
    if (numbers.signum(row) < 0) {
      places.addContext((byte) '-');
    }
    int pointAt = Bytes.find(out.data(), out.start(row), out.end(row), point);
    addWholePart(out.data(), out.start(row), pointAt, places);
    addDecimals(out.data(), pointAt + 1, out.end(row), places);
  }

  private static void addWholePart(byte[] data, int from, int to, Places places) {
    for (int at = from; at < to; at++) {
      boolean leading = places.count() == 0;
      if (leading ? isNotZero(data[at]) : Bytes.isDigit(data[at])) {
        places.add(at, leading ? NOT_ZERO : Alphabet.DIGITS, data[at]);
      }
    }
  }

  private static void addDecimals(byte[] data, int from, int to, Places places) {
    int last = to - 1;
    while (last >= from && !isNotZero(data[last])) {
      last--;
    }
    if (last >= from) {
      places.addContext((byte) '.');
    }
    for (int at = from; at <= last; at++) {
      places.add(at, at == last ? NOT_ZERO : Alphabet.DIGITS, data[at]);
    }
  }

  private static boolean isNotZero(byte character) {
    return character >= '1' && character <= '9';
  }
}
