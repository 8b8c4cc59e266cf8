package org.sluice.engine.sort;

import java.util.Arrays;

/** Finds the buckets of many entries at once, on one thread. */
final class BucketSearch {
  /** So many searches go step by step together, so that they overlap in the processor. */
  private static final int TOGETHER = 256;

  private final Splitters splitters;
  private final long[] words;
  private final WordDirectory directory;
  private final int[] offsets = new int[TOGETHER + 1];
  private final long[] sought = new long[TOGETHER];
  private final int[] below = new int[TOGETHER];
  private int[] buckets = new int[TOGETHER];
  private int count;
  private int falls;

  BucketSearch(Splitters splitters) {
    this.splitters = splitters;
    this.words = splitters.words();
    this.directory = splitters.directory();
  }

  int buckets() {
    return splitters.buckets();
  }

  /**
   * Finds for each entry of a slab the number of splitters that come before it, and returns the
   * bytes of each bucket, with two more elements of 0 in front.
   */
  int[] find(byte[] entries, int end, int slab) {
    int[] sizes = new int[buckets() + 2];
    count = 0;
    falls = 0;
    for (int at = 0; at < end; ) {
      int lot = load(entries, at, end);
      for (int step = directory.firstStep(); step > 0; step >>= 1) {
        advance(step, lot);
      }
      settle(entries, slab, lot, sizes);
      at = offsets[lot];
    }
    return sizes;
  }

  /** The bucket of one of those entries. */
  int bucket(int index) {
    return buckets[index];
  }

  /** Whether those entries were in the order of their buckets. */
  boolean wereGrouped() {
    return falls >= 0;
  }

  private int load(byte[] entries, int from, int end) {
    int lot = 0;
    int at = from;
    for (; lot < TOGETHER && at < end; at += Entry.size(entries, at)) {
      offsets[lot] = at;
      sought[lot] = splitters.wordOf(entries, at);
      below[lot] = directory.before(sought[lot]);
      lot++;
    }
    offsets[lot] = at;
    return lot;
  }

  /** A step of binary search without a branch, which on shuffled keys would be mispredicted. */
  private void advance(int step, int lot) {
    for (int i = 0; i < lot; i++) {
      below[i] += step & (int) ((words[below[i] + step - 1] - sought[i]) >> (Long.SIZE - 1));
    }
  }

  private void settle(byte[] entries, int slab, int lot, int[] sizes) {
    if (count + lot > buckets.length) {
      buckets = Arrays.copyOf(buckets, 2 * buckets.length);
    }
    int previous = count == 0 ? 0 : buckets[count - 1];
    for (int i = 0; i < lot; i++) {
      int bucket =
          words[below[i]] == sought[i]
              ? splitters.amongEqualWords(entries, offsets[i], slab, below[i])
              : below[i];
      buckets[count + i] = bucket;
      sizes[bucket + 2] += offsets[i + 1] - offsets[i];
      falls |= bucket - previous;
      previous = bucket;
    }
    count += lot;
  }
}
