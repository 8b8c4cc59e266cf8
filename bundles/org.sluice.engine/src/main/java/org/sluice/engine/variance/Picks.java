package org.sluice.engine.variance;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.function.LongSupplier;

/** Turns 64-bit numbers into an even choice among so many, counted from 0. */
public final class Picks {
  /** Up to here, one number leaves no choice more likely than another by 2^-16 of its share. */
  private static final int MOST_BITS_OF_ONE = 48;

  private Picks() {}

  public static long below(long count, LongSupplier numbers) {
    return count >>> MOST_BITS_OF_ONE == 0
        ? Math.unsignedMultiplyHigh(numbers.getAsLong(), count)
        : below(BigInteger.valueOf(count), numbers).longValueExact();
  }

  static BigInteger below(BigInteger count, LongSupplier numbers) {
    if (count.bitLength() <= MOST_BITS_OF_ONE) {
      return BigInteger.valueOf(below(count.longValue(), numbers));
    }
    int words = Math.ceilDiv(count.bitLength(), Long.SIZE) + 1;
    ByteBuffer fraction = ByteBuffer.allocate(words * Long.BYTES);
    while (fraction.hasRemaining()) {
      fraction.putLong(numbers.getAsLong());
    }
    return new BigInteger(1, fraction.array()).multiply(count).shiftRight(words * Long.SIZE);
  }
}
