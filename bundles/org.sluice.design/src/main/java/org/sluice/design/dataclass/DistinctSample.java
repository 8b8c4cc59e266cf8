package org.sluice.design.dataclass;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;

/**
 * The distinct values with the lowest hashes. That is a fair sample which does not depend on their
 * order, and in which a placeholder that fills most rows counts once.
 */
final class DistinctSample {
  private static final int SIZE = 200;

  /** No class has longer values, except for secrets, which their start gives away. */
  private static final int LONGEST = 400;

  private final long[] hashes = new long[SIZE];
  private final String[] values = new String[SIZE];
  private int count;

  /** Returns whether the value was in the sample already. */
  boolean offer(byte[] data, int from, int to, long hash) {
    if (!mayTake(hash)) {
      return false;
    }
    int place = Arrays.binarySearch(hashes, 0, count, hash);
    if (place < 0) {
      insert(-place - 1, hash, new String(data, from, Math.min(to - from, LONGEST), UTF_8));
    }
    return place >= 0;
  }

  boolean mayTake(long hash) {
    return count < SIZE || hash <= hashes[SIZE - 1];
  }

  void merge(DistinctSample other) {
    for (int i = 0; i < other.count; i++) {
      int place = Arrays.binarySearch(hashes, 0, count, other.hashes[i]);
      if (place < 0 && -place - 1 < SIZE) {
        insert(-place - 1, other.hashes[i], other.values[i]);
      }
    }
  }

  List<String> values() {
    return List.of(Arrays.copyOf(values, count));
  }

  private void insert(int place, long hash, String value) {
    count = Math.min(count + 1, SIZE);
    System.arraycopy(hashes, place, hashes, place + 1, count - place - 1);
    System.arraycopy(values, place, values, place + 1, count - place - 1);
    hashes[place] = hash;
    values[place] = value;
  }
}
