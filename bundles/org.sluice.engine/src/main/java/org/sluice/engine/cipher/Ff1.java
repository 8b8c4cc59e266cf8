package org.sluice.engine.cipher;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * FF1, of NIST SP 800-38G, for one radix, length and tweak. It holds all that does not depend on
 * the value. A value is the two numbers that its halves spell; {@link Ff1Lanes} runs the rounds for
 * many short values at once, and this class for one of any length.
 */
public final class Ff1 {
  /** The standard's count. */
  public static final int ROUNDS = 10;

  /** Lanes take halves of up to so many bits, whose sums cannot overflow. */
  public static final int MOST_LANE_BITS = 61;

  private final Aes aes;
  private final int radix;
  private final int length;
  private final int rounds;

  /** The bytes of a half in a round's message: the standard's b. */
  private final int halfBytes;

  /** The state of the CBC-MAC, joined with what is constant in the block that holds the round. */
  private final byte[] start;

  /** A value, as the numbers of its first floor(length / 2) places and of the rest. */
  public record Halves(BigInteger left, BigInteger right) {}

  /** One AES key. */
  public static final class Key {
    private final Aes aes;

    public Key(byte[] bits) {
      aes = new Aes(bits);
    }

    Aes aes() {
      return aes;
    }
  }

  public Ff1(Key key, int radix, int length, byte[] tweak, int rounds) {
    this.aes = key.aes();
    this.radix = radix;
    this.length = length;
    this.rounds = rounds;
    int rightPlaces = length - length / 2;
    int rightBits =
        radix == 2 ? rightPlaces : size(rightPlaces).subtract(BigInteger.ONE).bitLength();
    this.halfBytes = Math.ceilDiv(rightBits, Byte.SIZE);
    this.start = start(tweak);
  }

  public Halves encrypt(Halves value) {
    BigInteger leftSize = size(length / 2);
    BigInteger rightSize = size(length - length / 2);
    BigInteger left = value.left();
    BigInteger right = value.right();
    for (int round = 0; round < rounds; round += 2) {
      left = left.add(roundFunction(round, right)).mod(leftSize);
      right = right.add(roundFunction(round + 1, left)).mod(rightSize);
    }
    return new Halves(left, right);
  }

  public Halves decrypt(Halves value) {
    BigInteger leftSize = size(length / 2);
    BigInteger rightSize = size(length - length / 2);
    BigInteger left = value.left();
    BigInteger right = value.right();
    for (int round = rounds - 2; round >= 0; round -= 2) {
      right = right.subtract(roundFunction(round + 1, left)).mod(rightSize);
      left = left.subtract(roundFunction(round, right)).mod(leftSize);
    }
    return new Halves(left, right);
  }

  /** The permutation of the values up to a last one, for halves that fit a lane. */
  public Ff1Domain upTo(long lastLeft, long lastRight) {
    return new Ff1Domain(
        Aes.high(start, 0),
        Aes.low(start, 0),
        halfBytes,
        Modulus.power(radix, length / 2),
        Modulus.power(radix, length - length / 2),
        lastLeft,
        lastRight);
  }

  private BigInteger size(int places) {
    return radix == 2 ? BigInteger.ONE.shiftLeft(places) : BigInteger.valueOf(radix).pow(places);
  }

  /** The standard's P and the tweak, padded so that the round and a half end a block. */
  private byte[] start(byte[] tweak) {
    int constant =
        Aes.BLOCK + tweak.length + Math.floorMod(-tweak.length - halfBytes - 1, Aes.BLOCK);
    int whole = constant / Aes.BLOCK * Aes.BLOCK;
    var message = new byte[whole + Aes.BLOCK];
    long header =
        (0x010201L << 40) | ((long) radix << 16) | ((long) rounds << 8) | ((length / 2) & 0xFF);
    Aes.put(header, ((long) length << 32) | tweak.length, message, 0);
    System.arraycopy(tweak, 0, message, Aes.BLOCK, tweak.length);
    var joined = new byte[Aes.BLOCK];
    byte[] state = aes.chain(joined, message, 0, whole);
    Aes.put(
        Aes.high(state, 0) ^ Aes.high(message, whole),
        Aes.low(state, 0) ^ Aes.low(message, whole),
        joined,
        0);
    return joined;
  }

  /** The standard's y. */
  private BigInteger roundFunction(int round, BigInteger half) {
    var message = new byte[Math.ceilDiv(1 + halfBytes, Aes.BLOCK) * Aes.BLOCK];
    byte[] number = half.toByteArray();
    System.arraycopy(number, 0, message, message.length - number.length, number.length);
    // This also overwrites the zero that a BigInteger may have for a sign.
    message[message.length - halfBytes - 1] = (byte) round;
    byte[] tag = aes.chain(start, message, 0, message.length);
    int wanted = 4 * Math.ceilDiv(halfBytes, 4) + 4;
    byte[] stream = Arrays.copyOf(tag, Math.ceilDiv(wanted, Aes.BLOCK) * Aes.BLOCK);
    for (int block = 1; block * Aes.BLOCK < wanted; block++) {
      byte[] next = aes.encrypt(Aes.high(stream, 0), Aes.low(stream, 0) ^ block);
      System.arraycopy(next, 0, stream, block * Aes.BLOCK, Aes.BLOCK);
    }
    return new BigInteger(1, stream, 0, wanted);
  }
}
