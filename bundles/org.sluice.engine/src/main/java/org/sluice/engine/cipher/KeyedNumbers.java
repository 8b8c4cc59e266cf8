package org.sluice.engine.cipher;

import java.util.Arrays;
import java.util.function.LongSupplier;
import org.sluice.engine.secret.MasterKey;
import org.sluice.engine.secret.Primitives;

/** Endless 64-bit numbers that depend on a key and a message, and look random without the key. */
public final class KeyedNumbers implements LongSupplier {
  private static final int BLOCKS_AT_ONCE = 4;

  private final Cmac cmac;
  private final Aes aes;
  private final byte[] counters = new byte[BLOCKS_AT_ONCE * Aes.BLOCK];
  private final byte[] stream = new byte[counters.length];
  private long high;
  private long low;
  private long blocks;
  private int next;

  public KeyedNumbers(MasterKey key, String purpose) {
    byte[] both = key.derive(purpose, 2 * Primitives.KEY_BYTES);
    cmac = new Cmac(Arrays.copyOf(both, Primitives.KEY_BYTES));
    aes = new Aes(Arrays.copyOfRange(both, Primitives.KEY_BYTES, both.length));
  }

  /** Starts on the numbers of a message. The first two are its tag. */
  public KeyedNumbers of(byte[] data, int from, int to) {
    byte[] tag = cmac.of(data, from, to);
    high = Aes.high(tag, 0);
    low = Aes.low(tag, 0);
    blocks = 0;
    next = stream.length - Aes.BLOCK;
    Aes.put(high, low, stream, next);
    return this;
  }

  @Override
  public long getAsLong() {
    if (next == stream.length) {
      for (int at = 0; at < counters.length; at += Aes.BLOCK) {
        Aes.put(high, low ^ ++blocks, counters, at);
      }
      aes.encrypt(counters, BLOCKS_AT_ONCE, stream);
      next = 0;
    }
    next += Long.BYTES;
    return Aes.high(stream, next - Long.BYTES);
  }
}
