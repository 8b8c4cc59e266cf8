package org.sluice.engine.cipher;

/** AES-CMAC, of RFC 4493. */
final class Cmac {
  /** What follows a message that does not fill its last block. */
  static final byte PADDING = (byte) 0x80;

  private static final int POLYNOMIAL = 0x87;

  private final Aes aes;
  private final byte[] zeros = new byte[Aes.BLOCK];
  private final byte[] last = new byte[Aes.BLOCK];
  private final byte[] wholeKey;
  private final byte[] paddedKey;

  Cmac(byte[] key) {
    aes = new Aes(key);
    wholeKey = doubled(aes.encrypt(0, 0));
    paddedKey = doubled(wholeKey);
  }

  /** A block times two, in the field of 2^128 elements. */
  static byte[] doubled(byte[] block) {
    long high = Aes.high(block, 0);
    long low = Aes.low(block, 0);
    var doubled = new byte[Aes.BLOCK];
    Aes.put((high << 1) | (low >>> 63), (low << 1) ^ ((high >> 63) & POLYNOMIAL), doubled, 0);
    return doubled;
  }

  /** The tag of a message. The next call overwrites it. */
  byte[] of(byte[] data, int from, int to) {
    int lastStart = from + Math.max(0, to - from - 1) / Aes.BLOCK * Aes.BLOCK;
    int rest = to - lastStart;
    Aes.put(0, 0, last, 0);
    System.arraycopy(data, lastStart, last, 0, rest);
    byte[] key = wholeKey;
    if (rest < Aes.BLOCK) {
      last[rest] = PADDING;
      key = paddedKey;
    }
    byte[] state = aes.chain(zeros, data, from, lastStart);
    return aes.encrypt(
        Aes.high(state, 0) ^ Aes.high(last, 0) ^ Aes.high(key, 0),
        Aes.low(state, 0) ^ Aes.low(last, 0) ^ Aes.low(key, 0));
  }
}
