package org.sluice.engine.sink;

import java.util.zip.CRC32;

/** The CRC-32 of some bytes, of which some are known only by their own CRC-32. */
final class JoinedChecksum {
  /** Polynomials are reflected, as in the checksum itself: the top bit is the constant term. */
  private static final int MODULUS = 0xEDB88320;

  private static final int ONE = 1 << 31;
  private static final int SHIFT_BY_A_BYTE = ONE >>> Byte.SIZE;

  private final CRC32 latest = new CRC32();
  private long latestLength;
  private int earlier;

  void update(byte[] data, int length) {
    latest.update(data, 0, length);
    latestLength += length;
  }

  void append(int checksum, long length) {
    earlier = shifted(value(), length) ^ checksum;
    latest.reset();
    latestLength = 0;
  }

  int value() {
    return shifted(earlier, latestLength) ^ (int) latest.getValue();
  }

  private static int shifted(int checksum, long bytes) {
    int result = checksum;
    int factor = SHIFT_BY_A_BYTE;
    for (long rest = bytes; rest > 0; rest >>= 1) {
      result = (rest & 1) == 0 ? result : product(result, factor);
      factor = product(factor, factor);
    }
    return result;
  }

  private static int product(int one, int other) {
    int sum = 0;
    int term = other;
    for (int bit = ONE; bit != 0; bit >>>= 1) {
      sum ^= (one & bit) == 0 ? 0 : term;
      term = (term >>> 1) ^ ((term & 1) == 0 ? 0 : MODULUS);
    }
    return sum;
  }
}
