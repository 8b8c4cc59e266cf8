package org.sluice.engine.cipher;

/** The count of a half's values, with what lets it reduce a 96-bit number without dividing. */
final class Modulus {
  private final long value;
  private final long reciprocal;

  /** 2^64 modulo the value, and that as a share of the value. */
  private final long wrap;

  private final double wrapShare;

  private Modulus(long value) {
    this.value = value;
    this.reciprocal = Long.divideUnsigned(-1, value);
    this.wrap = Long.remainderUnsigned(-value, value);
    this.wrapShare = (double) wrap / value;
  }

  /** At most 2^61. */
  static Modulus power(int radix, int places) {
    return new Modulus(Math.powExact((long) radix, places));
  }

  /** The remainder of {@code top * 2^64 + rest}, where the top has 32 bits. */
  long reduce(long top, long rest) {
    if (wrap == 0) {
      return rest & (value - 1);
    }
    long ofRest = lowered(rest - Math.unsignedMultiplyHigh(rest, reciprocal) * value);
    // The quotient has at most 32 bits, so its estimate is off by at most one.
    long quotient = (long) (top * wrapShare);
    long ofTop = lowered(raised(top * wrap - quotient * value));
    return add(ofRest, ofTop);
  }

  long add(long one, long other) {
    return lowered(one + other);
  }

  long subtract(long one, long other) {
    return raised(one - other);
  }

  private long lowered(long belowTwice) {
    return raised(belowTwice - value);
  }

  /** Without a branch, which would be guessed wrong half of the time. */
  private long raised(long aboveMinusOnce) {
    return aboveMinusOnce + ((aboveMinusOnce >> 63) & value);
  }
}
