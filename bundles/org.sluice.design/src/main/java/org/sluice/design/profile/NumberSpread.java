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
  private static final int LEAST = 0;
  private static final int GREATEST = 1;
  private static final int DIGITS = Numbers.SMALL_DIGITS;
  private static final long[] POWERS =
      LongStream.iterate(1, power -> power * 10).limit(DIGITS + 1).toArray();

  private final DataType type;
  private final NumberParser parser;
  private final Numbers numbers = new Numbers();
  private final Numbers extremes = new Numbers();
  private final Bins bins = new Bins(DecimalScale.INSTANCE, -DIGITS);
  private int decimals;

  NumberSpread(ValueType type) {
    this.type = type.dataType();
    this.parser = new NumberParser(type);
    extremes.reset(2);
    extremes.setNull(LEAST);
    extremes.setNull(GREATEST);
  }

  @Override
  public void makeRoom(int rows) {
    numbers.reset(rows);
  }

  @Override
  public boolean add(Texts values, int row, long times) {
    boolean fits = parser.tryParse(values, row, numbers);
    if (fits && !numbers.isNull(row)) {
      stretch(numbers, row);
      bins.add(numbers.isSmall(row) ? binOfSmall(row) : binOf(numbers.decimal(row)), times);
    }
    return fits;
  }

  @Override
  public void merge(Spread other) {
    if (other instanceof NumberSpread theirs && !theirs.extremes.isNull(LEAST)) {
      stretch(theirs.extremes, LEAST);
      stretch(theirs.extremes, GREATEST);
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
    return extremes.isNull(LEAST) ? null : new ColumnProfile.Range(spell(LEAST), spell(GREATEST));
  }

  @Override
  public List<Bar> bars() {
    return bins.bars(-decimals);
  }

  private String spell(int extreme) {
    return DecimalScale.spell(extremes.decimal(extreme));
  }

  private void stretch(Numbers source, int row) {
    if (extremes.isNull(LEAST) || compare(source, row, LEAST) < 0) {
      extremes.copy(LEAST, source, row);
    }
    if (extremes.isNull(GREATEST) || compare(source, row, GREATEST) > 0) {
      extremes.copy(GREATEST, source, row);
    }
  }

  private int compare(Numbers source, int row, int extreme) {
    if (source.isSmall(row) && extremes.isSmall(extreme)) {
      int shift = extremes.scale(extreme) - source.scale(row);
      long own = source.unscaled(row);
      long known = extremes.unscaled(extreme);
      if (fits(own, Math.max(0, shift)) && fits(known, Math.max(0, -shift))) {
        return Long.compare(own * POWERS[Math.max(0, shift)], known * POWERS[Math.max(0, -shift)]);
      }
    }
    return source.decimal(row).compareTo(extremes.decimal(extreme));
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
}
