package org.sluice.engine.aggregate;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.number.Decimals;
import org.sluice.engine.plan.Statistic;

/**
 * The exact sum or the extreme of some numbers. It is written as its {@linkplain TallyCodes code}
 * and, for an average, the count. A number that has no code is its scale, the count and its digits.
 */
final class NumberTally implements Tally {
  private static final int COUNT_AT = Long.BYTES;
  private static final int DIGITS_AT = 2 * Long.BYTES;

  private final Statistic statistic;
  private final TallyCodes codes;

  /** Holds the number if it has no code, and while it is computed with. */
  private final Numbers value = new Numbers();

  private final Numbers divisor = new Numbers();
  private long code;

  /** That of the values. Only an average keeps it. */
  private long count;

  NumberTally(Statistic statistic) {
    this.statistic = statistic;
    codes = new TallyCodes(statistic);
    value.reset(1);
    divisor.reset(1);
  }

  @Override
  public Tally clear() {
    return ofCode(TallyCodes.NOTHING);
  }

  /** Becomes the tally of at most one value. */
  Tally ofCode(long own) {
    code = own;
    count = TallyCodes.counts(own) ? 1 : 0;
    return this;
  }

  Tally ofValue(Numbers numbers, int row) {
    value.copy(0, numbers, row);
    return ofCode(TallyCodes.of(numbers, row));
  }

  /** Its number, in row 0, if it has any value. */
  Numbers number() {
    if (code != TallyCodes.UNFIT) {
      TallyCodes.putNumber(code, value, 0);
    }
    return value;
  }

  /** Takes the count that a code leaves out. */
  void recount(long values) {
    count = values;
  }

  @Override
  public long code() {
    return code;
  }

  @Override
  public Tally read(byte[] data, int start, int end) {
    code = Bytes.word(data, start);
    if (end - start <= COUNT_AT) {
      int absentBits = Byte.SIZE * (start - end);
      code = code << absentBits >> absentBits;
      return this;
    }
    count = Bytes.word(data, start + COUNT_AT);
    if (end - start > DIGITS_AT) {
      var digits = new BigInteger(data, start + DIGITS_AT, end - start - DIGITS_AT);
      value.set(0, new BigDecimal(digits, (int) code));
      code = TallyCodes.UNFIT;
    }
    return this;
  }

  @Override
  public void merge(Tally other) {
    var more = (NumberTally) other;
    count += more.count;
    long total = codes.plus(code, more.code);
    if (total != TallyCodes.UNFIT) {
      code = total;
    } else if (TallyCodes.counts(more.code)) {
      mergeNumber(more.number());
    }
  }

  @Override
  public int size() {
    if (code == TallyCodes.UNFIT) {
      return DIGITS_AT + value.decimal(0).unscaledValue().bitLength() / Byte.SIZE + 1;
    }
    return statistic == Statistic.AVERAGE ? DIGITS_AT : COUNT_AT;
  }

  @Override
  public void write(byte[] data, int at) {
    Bytes.putWord(data, at, code);
    if (code == TallyCodes.UNFIT) {
      byte[] digits = value.decimal(0).unscaledValue().toByteArray();
      Bytes.putWord(data, at, decimals(value));
      System.arraycopy(digits, 0, data, at + DIGITS_AT, digits.length);
    }
    if (!isOnlyCode()) {
      Bytes.putWord(data, at + COUNT_AT, count);
    }
  }

  /** A column may go through the sort, so a code there drops the bytes that repeat its sign. */
  @Override
  public void put(Texts out, int row) {
    if (isOnlyCode()) {
      int bits = Long.SIZE - Long.numberOfLeadingZeros(code ^ (code >> (Long.SIZE - 1)));
      out.putWord(row, code, (bits >>> 3) + 1);
    } else {
      Tally.super.put(out, row);
    }
  }

  @Override
  public Node<Numbers> results(Binder binder, Node<Texts> tallies) {
    Texts written = tallies.values();
    if (statistic == Statistic.AVERAGE) {
      return binder
          .frame()
          .map(
              new Numbers(),
              binder.subject(),
              List.of(tallies),
              (row, out) -> putAverage(written, row, out));
    }
    Numbers out = binder.frame().own(new Numbers());
    return new Node<>(out, rows -> putTotals(tallies.evaluate(rows), rows, out));
  }

  private boolean isOnlyCode() {
    return code != TallyCodes.UNFIT && statistic != Statistic.AVERAGE;
  }

  private void putTotals(Texts tallies, Rows rows, Numbers out) {
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      read(tallies, row);
      if (code == TallyCodes.UNFIT) {
        out.copy(row, value, 0);
      } else if (TallyCodes.counts(code)) {
        TallyCodes.putNumber(code, out, row);
      } else if (code == TallyCodes.ONLY_NULLS || statistic.picks()) {
        out.setNull(row);
      } else {
        out.set(row, 0, 0);
      }
    }
  }

  private void putAverage(Texts tallies, int row, Numbers out) {
    read(tallies, row);
    if (TallyCodes.counts(code)) {
      divisor.set(0, count, 0);
      Decimals.divide(number(), divisor, 0, value);
      out.copy(row, value, 0);
    } else {
      out.setNull(row);
    }
  }

  private void mergeNumber(Numbers other) {
    if (TallyCodes.counts(code)) {
      combine(number(), other);
    } else {
      value.copy(0, other, 0);
    }
    code = TallyCodes.of(value, 0);
  }

  private void combine(Numbers total, Numbers other) {
    if (statistic.picks()) {
      int order = Decimals.compare(other, total, 0);
      // Of equal values the one with more decimals wins, so that their order does not matter.
      if (order == 0
          ? decimals(other) > decimals(total)
          : (order > 0) == (statistic == Statistic.MAXIMUM)) {
        total.copy(0, other, 0);
      }
      return;
    }
    try {
      Decimals.add(total, 1, other, 0, total);
    } catch (BadValue tooLong) {
      throw new JobFailure("/" + statistic + ": " + tooLong.describe(true));
    }
  }

  private static int decimals(Numbers number) {
    return number.isSmall(0) ? number.scale(0) : number.decimal(0).scale();
  }
}
