package org.sluice.engine.number;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.ValueType;

/**
 * How a number is spelt.
 *
 * @param leastDecimals zeros are added to reach these
 * @param mostDecimals the number is rounded to these
 * @param trimmed whether final zeros beyond the least decimals are dropped
 */
public record NumberStyle(
    int leastDecimals, int mostDecimals, boolean trimmed, boolean thousands, ValueType type) {
  private static final int CENTS = 2;
  private static final int PLAIN_DECIMALS = 10;

  /** Where a number comes from, which decides the decimals that it keeps. */
  public enum Origin {
    /** Read from a field, or counted. */
    COPY,
    /** Written in the script. */
    LITERAL,
    /** A sum or difference of exact numbers. */
    SUM,
    /** A sum or difference with a term whose decimals may never end. */
    ENDLESS_SUM,
    /** Any other computation. */
    RESULT
  }

  /** The style for a number of that origin in a field. */
  public static NumberStyle of(
      ValueType type, @Nullable Integer precision, boolean thousands, Origin origin) {
    DataType dataType = type.dataType();
    boolean grouped = thousands || dataType == DataType.CURRENCY;
    if (precision != null || dataType == DataType.WHOLE_NUMBER) {
      int decimals = requireNonNullElse(precision, 0);
      return new NumberStyle(decimals, decimals, false, grouped, type);
    }
    boolean cents =
        dataType == DataType.CURRENCY || (dataType == DataType.NUMERIC && origin != Origin.COPY);
    int least = cents ? CENTS : 0;
    var exact = new NumberStyle(least, Numbers.MAX_DIGITS, false, grouped, type);
    var plain = new NumberStyle(least, PLAIN_DECIMALS, true, grouped, type);
    return switch (origin) {
      case COPY, LITERAL -> exact;
      case SUM -> cents ? exact : plain;
      case ENDLESS_SUM -> plain;
      case RESULT -> cents ? new NumberStyle(CENTS, CENTS, false, grouped, type) : plain;
    };
  }
}
