package org.sluice.engine.number;

import java.math.BigDecimal;
import org.sluice.engine.batch.Numbers;

/** The decimal digits of one number at a time, without leading zeros; zero has none. */
public final class Digits {
  private byte[] digits = new byte[Numbers.SMALL_DIGITS];
  private int first;
  private int scale;

  /** Takes the digits of a row that is not NULL. */
  public void load(Numbers numbers, int row) {
    if (!numbers.isSmall(row)) {
      loadLarge(numbers.decimal(row));
      return;
    }
    int at = digits.length;
    for (long rest = Math.abs(numbers.unscaled(row)); rest > 0; rest /= 10) {
      digits[--at] = (byte) (rest % 10);
    }
    first = at;
    scale = numbers.scale(row);
  }

  private void loadLarge(BigDecimal number) {
    String text = number.signum() == 0 ? "" : number.unscaledValue().abs().toString();
    if (digits.length < text.length()) {
      digits = new byte[text.length()];
    }
    first = digits.length - text.length();
    for (int i = 0; i < text.length(); i++) {
      digits[first + i] = (byte) (text.charAt(i) - '0');
    }
    scale = number.scale();
  }

  /** The digit at an index from the first; 0 before and after the digits. */
  public int get(int index) {
    return index < 0 || first + index >= digits.length ? 0 : digits[first + index];
  }

  /** How many digits stand before the point; negative for 0.05 and less. */
  public int wholeCount() {
    return digits.length - first - scale;
  }

  public int decimals() {
    return scale;
  }

  /** How many digits there are without the final zeros. */
  public int significantCount() {
    int end = digits.length;
    while (end > first && digits[end - 1] == 0) {
      end--;
    }
    return end - first;
  }
}
