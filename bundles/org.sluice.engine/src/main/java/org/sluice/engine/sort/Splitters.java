package org.sluice.engine.sort;

import java.util.Arrays;

/**
 * Keys that cut a pile into buckets of about one part each. An entry's place in the pile breaks
 * ties, so the entries of one hot key spread over several buckets, in their input order.
 */
final class Splitters {
  private static final long BEFORE_ALL = 0;
  private static final long AFTER_ALL = Long.MAX_VALUE - 1;

  private final Part keys;

  /** How many first bytes all the splitters share. */
  private final int depth;

  private final long[] words;
  private final WordDirectory directory;

  /** For each splitter, the first after it that has another word. */
  private final int[] equalEnds;

  private final long[] places;

  Splitters(Part keys) {
    this.keys = keys;
    int count = keys.count();
    places = new long[count];
    Arrays.setAll(places, i -> KeySample.placeOf(keys, i));
    depth = count == 0 ? 0 : commonLength(0, count - 1);
    words = new long[3 * count + 1];
    Arrays.setAll(words, i -> i < count ? wordOf(keys.data(), keys.offset(i)) : Long.MAX_VALUE);
    directory = new WordDirectory(words, count);
    equalEnds = new int[count];
    for (int i = count - 1; i >= 0; i--) {
      equalEnds[i] = words[i + 1] == words[i] ? equalEnds[i + 1] : i + 1;
    }
  }

  /** An entry's place in a pile. Places rise in input order. */
  static long place(int slab, int offset) {
    return ((long) slab << Integer.SIZE) | offset;
  }

  int buckets() {
    return places.length + 1;
  }

  /** How many first bytes all the keys of a bucket share. */
  int depthOf(int bucket) {
    return bucket == 0 || bucket == places.length ? 0 : commonLength(bucket - 1, bucket);
  }

  /**
   * The splitters' {@linkplain #wordOf words}, and the largest long as far as a search can step.
   */
  long[] words() {
    return words.clone();
  }

  WordDirectory directory() {
    return directory;
  }

  /**
   * A key's word after the splitters' common start, halved so that it is not negative. A key that
   * lacks that start gets one that no splitter is below, or that all are.
   */
  long wordOf(byte[] data, int at) {
    if (depth > 0 && Entry.commonLength(data, at, keys.data(), keys.offset(0), 0, depth) < depth) {
      return Entry.compare(data, at, keys.data(), keys.offset(0), 0) < 0 ? BEFORE_ALL : AFTER_ALL;
    }
    return (Entry.word(data, at, depth) >>> 1) + 1;
  }

  /** The bucket of an entry whose word is that of some splitters, given the first of them. */
  int amongEqualWords(byte[] data, int at, int slab, int first) {
    boolean keysGoOn = Entry.keyLength(data, at) > depth + Entry.WORD_BYTES;
    int low = first;
    int high = equalEnds[first];
    while (low < high) {
      int middle = (low + high) >>> 1;
      int order =
          keysGoOn
              ? Entry.compare(keys.data(), keys.offset(middle), data, at, depth + Entry.WORD_BYTES)
              : 0;
      if (order < 0 || (order == 0 && places[middle] < place(slab, at))) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private int commonLength(int one, int other) {
    return Entry.commonLength(
        keys.data(), keys.offset(one), keys.data(), keys.offset(other), 0, Integer.MAX_VALUE);
  }
}
