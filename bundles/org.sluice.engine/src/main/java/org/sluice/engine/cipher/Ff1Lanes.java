package org.sluice.engine.cipher;

/** Values that go through FF1 side by side, so that each round is one call of AES for them all. */
public final class Ff1Lanes {
  /** The blocks of so many stay in the first-level cache. */
  public static final int CAPACITY = 256;

  private final Aes aes;
  private final int rounds;
  private final Ff1Domain[] domains = new Ff1Domain[CAPACITY];
  private final long[] left = new long[CAPACITY];
  private final long[] right = new long[CAPACITY];
  private final int[] walking = new int[CAPACITY];
  private final byte[] blocks = new byte[CAPACITY * Aes.BLOCK];
  private final byte[] results = new byte[blocks.length];

  /** The key and the rounds are those of every domain that it is given. */
  public Ff1Lanes(Ff1.Key key, int rounds) {
    this.aes = key.aes();
    this.rounds = rounds;
  }

  public void set(int lane, Ff1Domain domain, long leftHalf, long rightHalf) {
    domains[lane] = domain;
    left[lane] = leftHalf;
    right[lane] = rightHalf;
  }

  public long left(int lane) {
    return left[lane];
  }

  public long right(int lane) {
    return right[lane];
  }

  /** Enciphers or deciphers the first lanes, each again and again until it is in its domain. */
  public void permute(int count, boolean inverse) {
    for (int lane = 0; lane < count; lane++) {
      walking[lane] = lane;
    }
    for (int outside = count; outside > 0; outside = keepOutside(outside)) {
      for (int i = 0; i < rounds; i++) {
        round(inverse ? rounds - 1 - i : i, outside, inverse);
      }
    }
  }

  private void round(int round, int count, boolean inverse) {
    long[] read = (round & 1) == 0 ? right : left;
    long[] changed = (round & 1) == 0 ? left : right;
    for (int i = 0; i < count; i++) {
      int lane = walking[i];
      domains[lane].putBlock(round, read[lane], blocks, i * Aes.BLOCK);
    }
    aes.encrypt(blocks, count, results);
    for (int i = 0; i < count; i++) {
      int lane = walking[i];
      changed[lane] = domains[lane].changed(round, changed[lane], results, i * Aes.BLOCK, inverse);
    }
  }

  private int keepOutside(int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int lane = walking[i];
      walking[kept] = lane;
      kept += domains[lane].holds(left[lane], right[lane]) ? 0 : 1;
    }
    return kept;
  }
}
