package org.sluice.engine.number;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Numbers;

/** Exact arithmetic on one row of columns, in longs wherever the result fits one. */
public final class Decimals {
  /** A quotient that does not end keeps at least this many digits. */
  private static final int QUOTIENT_DIGITS = 40;

  /** Most quotients that end do so within this many more decimals. */
  private static final int USUAL_DECIMALS = 4;

  /** A double holds this many digits; the rest would be noise. */
  private static final int DOUBLE_DIGITS = 15;

  private static final long OVERFLOW = Long.MIN_VALUE;
  private static final long[] POWERS = new long[Numbers.SMALL_DIGITS + 1];

  static {
    POWERS[0] = 1;
    for (int i = 1; i < POWERS.length; i++) {
      POWERS[i] = POWERS[i - 1] * 10;
    }
  }

  private Decimals() {}

  public static int compare(Numbers left, Numbers right, int row) {
    int scale = Math.max(left.scale(row), right.scale(row));
    long one = rescaled(left, row, scale);
    long other = rescaled(right, row, scale);
    return one == OVERFLOW || other == OVERFLOW
        ? left.decimal(row).compareTo(right.decimal(row))
        : Long.compare(one, other);
  }

  /** Adds, or with a sign of -1 subtracts. */
  public static void add(Numbers left, int sign, Numbers right, int row, Numbers out) {
    int scale = Math.max(left.scale(row), right.scale(row));
    long one = rescaled(left, row, scale);
    long other = rescaled(right, row, scale);
    if (one == OVERFLOW || other == OVERFLOW) {
      BigDecimal term = right.decimal(row);
      out.set(row, left.decimal(row).add(sign < 0 ? term.negate() : term));
    } else {
      out.set(row, one + sign * other, scale);
    }
  }

  public static void multiply(Numbers left, Numbers right, int row, Numbers out) {
    long product =
        left.isSmall(row) && right.isSmall(row)
            ? product(left.unscaled(row), right.unscaled(row))
            : OVERFLOW;
    if (product == OVERFLOW) {
      out.set(row, left.decimal(row).multiply(right.decimal(row)));
    } else {
      out.set(row, product, left.scale(row) + right.scale(row));
    }
  }

  /** Divides exactly where the quotient ends, else to far more digits than any field shows. */
  public static void divide(Numbers left, Numbers right, int row, Numbers out) {
    int decimals = left.scale(row) + USUAL_DECIMALS;
    long dividend =
        right.isSmall(row) ? rescaled(left, row, decimals + right.scale(row)) : OVERFLOW;
    if (dividend != OVERFLOW && right.unscaled(row) != 0 && dividend % right.unscaled(row) == 0) {
      out.set(row, dividend / right.unscaled(row), decimals);
    } else {
      int scale = left.decimal(row).scale() + divisor(right, row).precision() + QUOTIENT_DIGITS;
      divide(left, right, row, scale, out);
    }
  }

  /** Divides and rounds in one step, which spares the digits that rounding would drop. */
  public static void divide(Numbers left, Numbers right, int row, int decimals, Numbers out) {
    long dividend =
        right.isSmall(row) ? rescaled(left, row, decimals + right.scale(row)) : OVERFLOW;
    if (dividend == OVERFLOW || right.unscaled(row) == 0) {
      out.set(row, left.decimal(row).divide(divisor(right, row), decimals, RoundingMode.HALF_UP));
    } else {
      out.set(row, roundedQuotient(dividend, right.unscaled(row)), decimals);
    }
  }

  /** The remainder, with the sign of the dividend. */
  public static void remainder(Numbers left, Numbers right, int row, Numbers out) {
    int scale = Math.max(left.scale(row), right.scale(row));
    long one = rescaled(left, row, scale);
    long other = rescaled(right, row, scale);
    if (one == OVERFLOW || other == OVERFLOW || other == 0) {
      out.set(row, left.decimal(row).remainder(divisor(right, row)));
    } else {
      out.set(row, one % other, scale);
    }
  }

  /** Rounds to at most so many decimals, halves away from zero. */
  public static void round(Numbers in, int row, int decimals, Numbers out) {
    if (in.isSmall(row) && in.scale(row) <= decimals) {
      out.copy(row, in, row);
    } else if (in.isSmall(row) && decimals >= 0) {
      out.set(row, roundedQuotient(in.unscaled(row), POWERS[in.scale(row) - decimals]), decimals);
    } else {
      BigDecimal value = in.decimal(row);
      int scale = Math.clamp(decimals, -Numbers.MAX_DIGITS, value.scale());
      out.set(row, value.setScale(scale, RoundingMode.HALF_UP));
    }
  }

  /** The next whole number down, or with a direction of 1 up. */
  public static void toWhole(Numbers in, int row, int direction, Numbers out) {
    if (in.isSmall(row)) {
      out.set(
          row, -direction * Math.floorDiv(-direction * in.unscaled(row), POWERS[in.scale(row)]), 0);
    } else {
      out.set(
          row,
          in.decimal(row).setScale(0, direction < 0 ? RoundingMode.FLOOR : RoundingMode.CEILING));
    }
  }

  /**
   * The value as an int, clamped to that range.
   *
   * @param what names the number in the message
   * @throws BadValue if it has a fraction
   */
  public static int whole(Numbers numbers, int row, String what) {
    if (numbers.isSmall(row) && numbers.scale(row) == 0) {
      return Math.clamp(numbers.unscaled(row), -Integer.MAX_VALUE, Integer.MAX_VALUE);
    }
    BigDecimal value = numbers.decimal(row);
    if (value.setScale(0, RoundingMode.DOWN).compareTo(value) != 0) {
      throw BadValue.because(what + " must be a whole number");
    }
    return Math.max((int) value.doubleValue(), -Integer.MAX_VALUE);
  }

  /** Rounds a finite double to the digits that it holds, halves away from zero. */
  public static void fromDouble(double value, int row, Numbers out) {
    double size = Math.abs(value);
    int scale = Numbers.SMALL_DIGITS;
    while (scale > 0 && size * POWERS[scale] >= POWERS[DOUBLE_DIGITS]) {
      scale--;
    }
    double scaled = size * POWERS[scale];
    if (scaled < POWERS[DOUBLE_DIGITS - 1] || scaled >= POWERS[DOUBLE_DIGITS]) {
      out.set(row, new BigDecimal(value, new MathContext(DOUBLE_DIGITS)).stripTrailingZeros());
      return;
    }
    long digits = (long) scaled;
    // The product is itself rounded, and what it lost decides at a half.
    double lost = Math.fma(size, (double) POWERS[scale], -scaled);
    digits += scaled - digits - 0.5 >= -lost ? 1 : 0;
    for (; scale > 0 && digits % 10 == 0; scale--) {
      digits /= 10;
    }
    out.set(row, value < 0 ? -digits : digits, scale);
  }

  private static BigDecimal divisor(Numbers numbers, int row) {
    if (numbers.signum(row) == 0) {
      throw BadValue.because("division by zero");
    }
    return numbers.decimal(row);
  }

  private static long roundedQuotient(long dividend, long divisor) {
    long quotient = dividend / divisor;
    boolean up = 2 * Math.abs(dividend - quotient * divisor) >= Math.abs(divisor);
    return up ? quotient + (long) Long.signum(dividend) * Long.signum(divisor) : quotient;
  }

  /** The digits at a scale that is no smaller than the number's own. */
  private static long rescaled(Numbers numbers, int row, int scale) {
    int shift = scale - numbers.scale(row);
    if (!numbers.isSmall(row) || shift < 0 || shift >= POWERS.length) {
      return OVERFLOW;
    }
    return shift == 0 ? numbers.unscaled(row) : product(numbers.unscaled(row), POWERS[shift]);
  }

  /** The product if it leaves a bit to spare, so that two of them can be added. */
  private static long product(long one, long other) {
    int spareBits =
        Long.numberOfLeadingZeros(Math.abs(one)) + Long.numberOfLeadingZeros(Math.abs(other));
    return spareBits >= Long.SIZE + 2 ? one * other : OVERFLOW;
  }
}
