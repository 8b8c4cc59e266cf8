package org.sluice.engine.number;

import org.sluice.engine.batch.Bytes;

/** The check of card numbers. */
public final class Luhn {
  private Luhn() {}

  /** The last digit of the weighted sum of the digits in a range, which is 0 for a valid number. */
  public static int remainder(byte[] data, int from, int to) {
    int sum = 0;
    boolean doubled = false;
    for (int at = to - 1; at >= from; at--) {
      if (Bytes.isDigit(data[at])) {
        int digit = data[at] - '0';
        sum += doubled ? 2 * digit - digit / 5 * 9 : digit;
        doubled = !doubled;
      }
    }
    return sum % 10;
  }
}
