package org.sluice.design.profile;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** Bins as wide as ten to the power of their level. */
enum DecimalScale implements Bins.Scale {
  INSTANCE;

  private static final int LONGEST_PLAIN = 40;

  @Override
  public long coarser(long bin, int level) {
    return Math.floorDiv(bin, 10);
  }

  @Override
  public List<Integer> barWidths(int level) {
    return List.of(1, 2, 5, 10, 20, 50);
  }

  @Override
  public String start(long bin, int level) {
    return spell(BigDecimal.valueOf(bin, -level).stripTrailingZeros());
  }

  /** Without an exponent, unless it would be too long to read. */
  static String spell(BigDecimal number) {
    return Math.abs(number.scale()) + number.precision() <= LONGEST_PLAIN
        ? number.toPlainString()
        : number.round(MathContext.DECIMAL128).stripTrailingZeros().toString();
  }
}
