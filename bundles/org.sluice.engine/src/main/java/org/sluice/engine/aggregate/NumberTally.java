package org.sluice.engine.aggregate;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.number.Decimals;
import org.sluice.engine.plan.Statistic;

/**
 * A count of values, with their exact sum or their extreme. It is written as the count and, but for
 * {@code /COUNT}, the digits and the scale. The digits of a number too large for that follow, and
 * its scale takes their place.
 */
final class NumberTally implements Tally {
  private static final int DIGITS_AT = Long.BYTES;
  private static final int SCALE_AT = 2 * Long.BYTES;
  private static final int SMALL_SIZE = SCALE_AT + 1;
  private static final byte LARGE = -1;

  /** The count of records that had only NULLs, whose sum is unknown where that of none is 0. */
  private static final long ONLY_NULLS = -1;

  private final Statistic statistic;
  private final Numbers value = new Numbers();
  private final Numbers divisor = new Numbers();
  private long count;

  NumberTally(Statistic statistic) {
    this.statistic = statistic;
    value.reset(1);
    divisor.reset(1);
  }

  @Override
  public Tally clear() {
    count = 0;
    value.set(0, 0, 0);
    return this;
  }

  /** Becomes the tally of one record, for {@code /COUNT}. */
  Tally ofRecord() {
    count = 1;
    return this;
  }

  /** Becomes the tally of one value. */
  Tally ofValue(Numbers numbers, int row) {
    if (numbers.isNull(row)) {
      return ofNull();
    }
    count = 1;
    value.copy(0, numbers, row);
    return this;
  }

  Tally ofValue(long digits, int scale) {
    count = 1;
    value.set(0, digits, scale);
    return this;
  }

  Tally ofNull() {
    clear();
    count = ONLY_NULLS;
    return this;
  }

  /** Takes the count of a tally whose code has left it out. */
  void recount(long values) {
    count = values;
  }

  long code() {
    return count > 0 ? TallyCodes.of(value, 0) : TallyCodes.ofNoValue(count == ONLY_NULLS);
  }

  @Override
  public Tally read(byte[] data, int start, int end) {
    count = Bytes.word(data, start);
    if (statistic == Statistic.COUNT) {
      return this;
    }
    long digits = Bytes.word(data, start + DIGITS_AT);
    byte scale = data[start + SCALE_AT];
    if (scale == LARGE) {
      value.set(
          0,
          new BigDecimal(
              new BigInteger(data, start + SMALL_SIZE, end - start - SMALL_SIZE), (int) digits));
    } else {
      value.set(0, digits, scale);
    }
    return this;
  }

  @Override
  public void merge(Tally other) {
    var more = (NumberTally) other;
    if (more.count <= 0) {
      count = count == 0 ? more.count : count;
    } else if (count <= 0) {
      count = more.count;
      value.copy(0, more.value, 0);
    } else {
      count += more.count;
      combine(more.value);
    }
  }

  @Override
  public int size() {
    if (statistic == Statistic.COUNT) {
      return Long.BYTES;
    }
    return SMALL_SIZE
        + (value.isSmall(0) ? 0 : value.decimal(0).unscaledValue().bitLength() / Byte.SIZE + 1);
  }

  @Override
  public void write(byte[] data, int at) {
    Bytes.putWord(data, at, count);
    if (!value.isSmall(0)) {
      byte[] digits = value.decimal(0).unscaledValue().toByteArray();
      Bytes.putWord(data, at + DIGITS_AT, value.decimal(0).scale());
      data[at + SCALE_AT] = LARGE;
      System.arraycopy(digits, 0, data, at + SMALL_SIZE, digits.length);
    } else if (statistic != Statistic.COUNT) {
      Bytes.putWord(data, at + DIGITS_AT, value.unscaled(0));
      data[at + SCALE_AT] = (byte) value.scale(0);
    }
  }

  @Override
  public Node<Numbers> results(Binder binder, Node<Texts> tallies) {
    return binder
        .frame()
        .map(
            new Numbers(),
            binder.subject(),
            List.of(tallies),
            (row, out) -> {
              read(tallies.values(), row);
              result(row, out);
            });
  }

  private void result(int row, Numbers out) {
    if (statistic == Statistic.COUNT) {
      out.set(row, count, 0);
    } else if (count == ONLY_NULLS || (count == 0 && statistic != Statistic.SUM)) {
      out.setNull(row);
    } else {
      if (statistic == Statistic.AVERAGE) {
        divisor.set(0, count, 0);
        Decimals.divide(value, divisor, 0, value);
      }
      out.copy(row, value, 0);
    }
  }

  private void combine(Numbers other) {
    if (statistic.picks()) {
      int order = Decimals.compare(other, value, 0);
      // Of equal values the one with more decimals wins, so that their order does not matter.
      if (order == 0
          ? decimals(other) > decimals(value)
          : (order > 0) == (statistic == Statistic.MAXIMUM)) {
        value.copy(0, other, 0);
      }
      return;
    }
    try {
      Decimals.add(value, 1, other, 0, value);
    } catch (BadValue tooLong) {
      throw new JobFailure("/" + statistic + ": " + tooLong.describe(true));
    }
  }

  private static int decimals(Numbers number) {
    return number.isSmall(0) ? number.scale(0) : number.decimal(0).scale();
  }
}
