package org.sluice.engine.sort;

import org.sluice.engine.batch.Vector;

/** Finds the buckets of many entries at once, on one thread. */
final class BucketSearch {
  /** So many searches go step by step together, so that they overlap in the processor. */
  private static final int TOGETHER = 256;

  private final Splitters splitters;
  private final long[] words;
  private final long[] sought = new long[TOGETHER];
  private final int[] below = new int[TOGETHER];
  private int[] buckets = {};

  BucketSearch(Splitters splitters) {
    this.splitters = splitters;
    this.words = splitters.words();
  }

  int buckets() {
    return splitters.buckets();
  }

  /** For each entry of a slab's copy, the number of splitters that come before it. */
  int[] find(Part entries, int slab) {
    if (buckets.length < entries.count()) {
      buckets = new int[Vector.capacityFor(entries.count())];
    }
    for (int from = 0; from < entries.count(); from += TOGETHER) {
      int count = Math.min(TOGETHER, entries.count() - from);
      load(entries, from, count);
      for (int step = words.length >> 1; step > 0; step >>= 1) {
        advance(step, count);
      }
      settle(entries, slab, from, count);
    }
    return buckets;
  }

  private void load(Part entries, int from, int count) {
    for (int i = 0; i < count; i++) {
      sought[i] = splitters.wordOf(entries.data(), entries.offset(from + i));
      below[i] = 0;
    }
  }

  /** A step of binary search without a branch, which on shuffled keys would be mispredicted. */
  private void advance(int step, int count) {
    for (int i = 0; i < count; i++) {
      below[i] += step & (int) ((words[below[i] + step - 1] - sought[i]) >> (Long.SIZE - 1));
    }
  }

  private void settle(Part entries, int slab, int from, int count) {
    for (int i = 0; i < count; i++) {
      buckets[from + i] =
          words[below[i]] == sought[i]
              ? splitters.amongEqualWords(entries.data(), entries.offset(from + i), slab, below[i])
              : below[i];
    }
  }
}
