package org.sluice.engine.batch;

import java.math.BigDecimal;
import java.util.Arrays;

/**
 * A column of exact decimals: a long and a count of decimals where the number has at most {@link
 * #SMALL_DIGITS} digits, else a {@link BigDecimal}.
 */
public final class Numbers implements Vector {
  /** Two such numbers can be added without overflow. */
  public static final int SMALL_DIGITS = 18;

  /** Arithmetic on longer numbers would take quadratic time. */
  public static final int MAX_DIGITS = 100_000;

  private static final long SMALL_LIMIT = 1_000_000_000_000_000_000L;
  private static final byte NULL = -1;
  private static final byte LARGE = -2;

  private long[] unscaled = {};
  private byte[] scales = {};
  private BigDecimal[] large = {};

  @Override
  public void reset(int rows) {
    if (scales.length < rows) {
      unscaled = new long[Vector.capacityFor(rows)];
      scales = new byte[unscaled.length];
    }
  }

  @Override
  public boolean isNull(int row) {
    return scales[row] == NULL;
  }

  @Override
  public void setNull(int row) {
    scales[row] = NULL;
  }

  /** Whether {@link #unscaled} and {@link #scale} hold the value. */
  public boolean isSmall(int row) {
    return scales[row] >= 0;
  }

  /** Whether so many digits are those of a small number. */
  public static boolean areSmall(long digits) {
    return digits < SMALL_LIMIT && digits > -SMALL_LIMIT;
  }

  public long unscaled(int row) {
    return unscaled[row];
  }

  public int scale(int row) {
    return scales[row];
  }

  /** The value of a row that is not NULL; its scale is never negative. */
  public BigDecimal decimal(int row) {
    return isSmall(row) ? BigDecimal.valueOf(unscaled[row], scales[row]) : large[row];
  }

  public int signum(int row) {
    return isSmall(row) ? Long.signum(unscaled[row]) : large[row].signum();
  }

  public void set(int row, long digits, int scale) {
    if (areSmall(digits) && scale >= 0 && scale <= SMALL_DIGITS) {
      unscaled[row] = digits;
      scales[row] = (byte) scale;
    } else {
      set(row, BigDecimal.valueOf(digits, scale));
    }
  }

  public void set(int row, BigDecimal number) {
    if (number.scale() > MAX_DIGITS || (long) number.precision() - number.scale() > MAX_DIGITS) {
      throw tooLong(false);
    }
    BigDecimal value = number.scale() < 0 ? number.setScale(0) : number;
    if (value.precision() <= SMALL_DIGITS && value.scale() <= SMALL_DIGITS) {
      unscaled[row] = value.unscaledValue().longValue();
      scales[row] = (byte) value.scale();
      return;
    }
    if (large.length < scales.length) {
      large = Arrays.copyOf(large, scales.length);
    }
    large[row] = value;
    scales[row] = LARGE;
  }

  /** Takes the value, or NULL, of a row of another column. */
  public void copy(int row, Numbers other, int otherRow) {
    if (other.scales[otherRow] == LARGE) {
      set(row, other.large[otherRow]);
    } else {
      unscaled[row] = other.unscaled[otherRow];
      scales[row] = other.scales[otherRow];
    }
  }

  /** The refusal of a number past {@link #MAX_DIGITS}. */
  public static BadValue tooLong(boolean inData) {
    return BadValue.pastLimit("the number is past the limit of 100,000 digits", inData);
  }
}
