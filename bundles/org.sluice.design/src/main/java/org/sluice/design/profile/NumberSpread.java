package org.sluice.design.profile;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.number.NumberParser;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.ValueType;

/** The exact range and histogram of numbers. */
final class NumberSpread implements Spread {

  private static final int DIGITS = Numbers.SMALL_DIGITS;
  private static final long[] POWERS =
      LongStream.iterate(1, power -> power * 10).limit(DIGITS + 1).toArray();

  private final DataType type;
  private final NumberParser parser;
  private final Numbers numbers = new Numbers();
  private final Extremes<Numbers> extremes = new NumberExtremes();
  private final Bins bins = new Bins(DecimalScale.INSTANCE, -DIGITS);
  private int decimals;

  NumberSpread(ValueType type) {
    this.type = type.dataType();
    this.parser = new NumberParser(type);
  }

  @Override
  public void makeRoom(int rows) {
    numbers.reset(rows);
  }

  @Override
  public boolean add(Texts values, int row, long times) {
    boolean fits = parser.tryParse(values, row, numbers);
    if (fits && !numbers.isNull(row)) {
      extremes.offer(numbers, row);
      bins.add(numbers.isSmall(row) ? binOfSmall(row) : binOf(numbers.decimal(row)), times);
    }
    return fits;
  }

  @Override
  public void merge(Spread other) {
    if (other instanceof NumberSpread theirs) {
      extremes.merge(theirs.extremes);
      bins.merge(theirs.bins);
      decimals = Math.max(decimals, theirs.decimals);
    }
  }

  @Override
  public DataType type() {
    return type == DataType.WHOLE_NUMBER && decimals > 0 ? DataType.NUMERIC : type;
  }

  @Override
  public ColumnProfile.@Nullable Range range() {
    return extremes.range();
  }

  @Override
  public List<Bar> bars() {
    return bins.bars(-decimals);
  }

  private long binOfSmall(int row) {
    long digits = numbers.unscaled(row);
    int shift = bins.level() + numbers.scale(row);
    decimals = Math.max(decimals, numbers.scale(row));
    if (shift >= 0) {
      return Math.floorDiv(digits, POWERS[Math.min(shift, DIGITS)]);
    }
    return fits(digits, -shift) ? digits * POWERS[-shift] : binOf(numbers.decimal(row));
  }

  /** First makes the bins so wide that the number's own has a small number. */
  private long binOf(BigDecimal number) {
    decimals = Math.max(decimals, number.scale());
    bins.raiseTo(number.precision() - number.scale() - DIGITS);
    return number.scaleByPowerOfTen(-bins.level()).setScale(0, RoundingMode.FLOOR).longValue();
  }

  /** Whether the digits are still a small number with so many zeros after them. */
  private static boolean fits(long digits, int zeros) {
    return Math.abs(digits) < POWERS[DIGITS - zeros];
  }

  private static final class NumberExtremes extends Extremes<Numbers> {
    NumberExtremes() {
      super(new Numbers());
    }

    @Override
    int compare(Numbers values, int row, Numbers others, int otherRow) {
      if (values.isSmall(row) && others.isSmall(otherRow)) {
        int shift = others.scale(otherRow) - values.scale(row);
        long own = values.unscaled(row);
        long known = others.unscaled(otherRow);
        if (fits(own, Math.max(0, shift)) && fits(known, Math.max(0, -shift))) {
          return Long.compare(
              own * POWERS[Math.max(0, shift)], known * POWERS[Math.max(0, -shift)]);
        }
      }
      return values.decimal(row).compareTo(others.decimal(otherRow));
    }

    @Override
    void copy(Numbers values, int row, Numbers target, int targetRow) {
      target.copy(targetRow, values, row);
    }

    @Override
    String spell(Numbers values, int row) {
      return DecimalScale.spell(values.decimal(row));
    }
  }
}
