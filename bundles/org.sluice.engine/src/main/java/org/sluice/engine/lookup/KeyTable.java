package org.sluice.engine.lookup;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.ByteHeap;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.sort.Payload;

/**
 * A hash table that is built once all its entries are there. The entries of one key are a group,
 * and the groups of one bucket follow each other. In the heap, each entry follows its hash.
 *
 * <p>If no key is repeated, the entries themselves lie in that order, and an entry's start stands
 * for both its group and its index. A lookup then reads only its bucket and the entries in it.
 */
final class KeyTable {
  static final int NONE = -1;

  private static final int MOST_BYTES = 1 << 29;

  /** Up to two buckets, and what arranging the groups takes. */
  private static final int BYTES_PER_ENTRY = 32;

  /** How far past a bucket's start a lookup mostly reads. */
  private static final int USUAL_REACH = 32;

  private final int spentBits;
  private ByteHeap heap = new ByteHeap();
  private int count;

  /** Each bucket's first group, and after them the group past the last. */
  private int[] buckets = {};

  /** What leaves enough of a hash to choose a bucket. */
  private int shift;

  private boolean repeats;

  /** If keys repeat, each group's first index, and each index's start in the heap. */
  private int[] firsts = {};

  private int[] starts = {};

  /** So many of the highest bits of a hash have chosen the table. */
  KeyTable(int spentBits) {
    this.spentBits = spentBits;
  }

  static int hash(Texts keys, int row) {
    return (int) (Bytes.hash(keys.data(), keys.start(row), keys.end(row), 0) >>> Integer.SIZE);
  }

  /** Says whether there was room for the entry. */
  boolean add(int hash, Texts[] cells, int row) {
    int size = Integer.BYTES + Payload.size(cells, row);
    if (size > MOST_BYTES - heap.used()) {
      return false;
    }
    int start = heap.add(size);
    Bytes.putWord(heap.data(), start, hash);
    Payload.put(cells, row, heap.data(), start + Integer.BYTES);
    count++;
    return true;
  }

  /** The most that it takes. */
  long bytes() {
    return heap.data().length + (long) BYTES_PER_ENTRY * count;
  }

  /** Follows the last entry. Without a sort, those of a key stay in the order of their arrival. */
  void arrange(@Nullable MatchSort sort) {
    buckets = new int[2 * Integer.highestOneBit(count | 1) + 1];
    shift = Integer.numberOfLeadingZeros(buckets.length - 2);
    starts = sortByBucket();
    firsts = new int[count + 1];
    int groups = groupBuckets();
    repeats = groups < count;
    if (!repeats) {
      relocate();
    }
    for (int group = 0; repeats && sort != null && group < groups; group++) {
      sort.sort(heap.data(), Integer.BYTES, starts, firsts[group], firsts[group + 1]);
    }
  }

  byte[] data() {
    return heap.data();
  }

  int start(int index) {
    return (repeats ? starts[index] : index) + Integer.BYTES;
  }

  /** The index of a group's first entry, which that of the next group is one past the last of. */
  int firstIndex(int group) {
    return repeats ? firsts[group] : group;
  }

  /** The first group that may have a hash. */
  int firstGroup(int hash) {
    return buckets[bucketOf(hash)];
  }

  /** Reads from a group, for a caller that wants it in the processor's cache. */
  int touch(int group) {
    int start = headOf(group);
    return heap.data()[start] + heap.data()[start + USUAL_REACH];
  }

  /** The first group of its bucket, from one on, that has a hash; or {@link #NONE}. */
  int seek(int hash, int from) {
    int end = buckets[bucketOf(hash) + 1];
    int group = from;
    while (group != end && hashAt(headOf(group)) != hash) {
      group = after(group);
    }
    return group == end ? NONE : group;
  }

  /** The group of a key, given the first with its hash; or {@link #NONE}. */
  int confirm(int likely, Texts keys, int row) {
    int group = likely;
    while (group != NONE && !Payload.startsWith(data(), start(firstIndex(group)), keys, row)) {
      group = seek(hashAt(headOf(group)), after(group));
    }
    return group;
  }

  private int hashAt(int start) {
    return (int) Bytes.word(heap.data(), start);
  }

  private int headOf(int group) {
    return repeats ? starts[firsts[group]] : group;
  }

  private int bucketOf(int hash) {
    return (hash << spentBits) >>> shift;
  }

  private int after(int group) {
    return repeats ? group + 1 : heap.after(group);
  }

  /** A counting sort of the entries' starts, after which each bucket has the end of its own. */
  private int[] sortByBucket() {
    for (int start = ByteHeap.FIRST; start < heap.used(); start = heap.after(start)) {
      buckets[bucketOf(hashAt(start)) + 1]++;
    }
    for (int bucket = 1; bucket < buckets.length; bucket++) {
      buckets[bucket] += buckets[bucket - 1];
    }
    // One more, which is read but not used for an empty bucket at the end.
    int[] sorted = new int[count + 1];
    for (int start = ByteHeap.FIRST; start < heap.used(); start = heap.after(start)) {
      sorted[buckets[bucketOf(hashAt(start))]++] = start;
    }
    return sorted;
  }

  /** Gives each bucket its first group in place of its end, and returns the number of groups. */
  private int groupBuckets() {
    int[] others = new int[count];
    int groups = 0;
    int index = 0;
    for (int bucket = 0; bucket < buckets.length; bucket++) {
      int end = buckets[bucket];
      buckets[bucket] = groups;
      for (; index < end; index = gather(index, end, others)) {
        firsts[groups++] = index;
      }
    }
    firsts[groups] = count;
    return groups;
  }

  /** Moves the entries that have the first one's key up to it, and returns their end. */
  private int gather(int first, int end, int[] others) {
    int gathered = first + 1;
    int otherCount = 0;
    for (int index = gathered; index < end; index++) {
      if (haveSameKey(starts[first], starts[index])) {
        starts[gathered++] = starts[index];
      } else {
        others[otherCount++] = starts[index];
      }
    }
    if (gathered > first + 1) {
      System.arraycopy(others, 0, starts, gathered, otherCount);
    }
    return gathered;
  }

  private boolean haveSameKey(int one, int other) {
    return hashAt(one) == hashAt(other)
        && Payload.startAlike(heap.data(), one + Integer.BYTES, other + Integer.BYTES);
  }

  private void relocate() {
    var ordered = new ByteHeap(heap.used());
    for (int index = 0; index < count; index++) {
      starts[index] = ordered.add(heap, starts[index]);
    }
    starts[count] = ordered.used() + ByteHeap.FIRST;
    Arrays.setAll(buckets, bucket -> starts[buckets[bucket]]);
    heap = ordered;
    firsts = new int[0];
    starts = firsts;
  }
}
