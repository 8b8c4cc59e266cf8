package org.sluice.engine.fpe;

/** A number below 2^127, built and taken apart a mixed-radix digit at a time. */
final class Rank {
  private static final long LOW_HALF = 0xFFFFFFFFL;

  private long high;
  private long low;

  Rank() {}

  /** The number whose last bits, 1 to 63 of them, are one half, and whose others are the other. */
  Rank(long above, long below, int bits) {
    high = above >>> (Long.SIZE - bits);
    low = (above << bits) | below;
  }

  /** Appends a digit. */
  void push(int radix, int digit) {
    high = high * radix + Math.unsignedMultiplyHigh(low, radix);
    long product = low * radix;
    low = product + digit;
    high += Long.compareUnsigned(low, product) < 0 ? 1 : 0;
  }

  /** Takes off the last digit. */
  int pop(int radix) {
    if (high == 0 && low >= 0) {
      int digit = (int) (low % radix);
      low /= radix;
      return digit;
    }
    long middle = ((high % radix) << Integer.SIZE) | (low >>> Integer.SIZE);
    long end = ((middle % radix) << Integer.SIZE) | (low & LOW_HALF);
    high /= radix;
    low = ((middle / radix) << Integer.SIZE) | (end / radix);
    return (int) (end % radix);
  }

  long low() {
    return low;
  }

  int bitLength() {
    return high == 0
        ? Long.SIZE - Long.numberOfLeadingZeros(low)
        : 2 * Long.SIZE - Long.numberOfLeadingZeros(high);
  }

  /** The number without so many last bits. */
  long above(int bits) {
    return (high << (Long.SIZE - bits)) | (low >>> bits);
  }

  /** So many last bits. */
  long below(int bits) {
    return low & ((1L << bits) - 1);
  }
}
