package org.sluice.engine.cipher;

/** An {@link Ff1} whose rounds each take one block, and the values that it is to permute. */
public final class Ff1Domain {
  private final long startHigh;
  private final long startLow;

  /** A 1 at the place of the round's number in the block. */
  private final long roundHigh;

  private final long roundLow;

  /** Whether a round takes 12 bytes of its result, and not 8. */
  private final boolean takesTwelve;

  private final Modulus leftSize;
  private final Modulus rightSize;
  private final long lastLeft;
  private final long lastRight;

  Ff1Domain(
      long startHigh,
      long startLow,
      int halfBytes,
      Modulus leftSize,
      Modulus rightSize,
      long lastLeft,
      long lastRight) {
    this.startHigh = startHigh;
    this.startLow = startLow;
    this.roundHigh = halfBytes == Long.BYTES ? 1 : 0;
    this.roundLow = halfBytes == Long.BYTES ? 0 : 1L << (Byte.SIZE * halfBytes);
    this.takesTwelve = halfBytes > Integer.BYTES;
    this.leftSize = leftSize;
    this.rightSize = rightSize;
    this.lastLeft = lastLeft;
    this.lastRight = lastRight;
  }

  /** Writes the block that a round enciphers. */
  void putBlock(int round, long half, byte[] blocks, int at) {
    Aes.put(startHigh ^ (round * roundHigh), startLow ^ (round * roundLow) ^ half, blocks, at);
  }

  /** The other half after a round, given the enciphered block. */
  long changed(int round, long other, byte[] blocks, int at, boolean inverse) {
    Modulus size = (round & 1) == 0 ? leftSize : rightSize;
    long high = Aes.high(blocks, at);
    long change =
        takesTwelve
            ? size.reduce(high >>> 32, (high << 32) | (Aes.low(blocks, at) >>> 32))
            : size.reduce(0, high);
    return inverse ? size.subtract(other, change) : size.add(other, change);
  }

  boolean holds(long left, long right) {
    return left < lastLeft || (left == lastLeft && right <= lastRight);
  }
}
