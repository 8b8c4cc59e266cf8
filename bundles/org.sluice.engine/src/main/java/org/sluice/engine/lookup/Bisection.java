package org.sluice.engine.lookup;

import java.util.function.LongPredicate;

/** Binary search over indexes. */
public final class Bisection {
  private Bisection() {}

  /**
   * The first index at which a test holds that then goes on holding; {@code to} if there is none.
   */
  public static long first(long from, long to, LongPredicate test) {
    long low = from;
    long high = to;
    while (low < high) {
      long middle = (low + high) >>> 1;
      if (test.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
