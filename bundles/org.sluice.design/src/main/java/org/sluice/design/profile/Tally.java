package org.sluice.design.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;

/** Counts up to so many different texts by their hashes, and keeps the start of each. */
final class Tally {
  static final int FULL = -1;

  /** The bytes that are kept of a text. One more tells that it was longer. */
  static final int KEPT = 63;

  private static final int WIDTH = KEPT + 1;
  private static final int FIRST_CAPACITY = 16;

  private final int limit;

  /** One more than an entry's index, or 0. */
  private int[] slots = new int[4 * FIRST_CAPACITY];

  private long[] hashes = new long[FIRST_CAPACITY];
  private long[] counts = new long[FIRST_CAPACITY];
  private byte[] lengths = new byte[FIRST_CAPACITY];
  private byte[] texts = Bytes.allocate(FIRST_CAPACITY * WIDTH);
  private int size;

  Tally(int limit) {
    this.limit = limit;
  }

  /** Returns the text's entry, which is the last if it is new; or {@link #FULL}. */
  int add(byte[] data, int from, int to, long hash, long count) {
    int slot = slotOf(hash);
    int entry = slots[slot] - 1;
    if (entry >= 0) {
      counts[entry] += count;
      return entry;
    }
    return size == limit ? FULL : insert(data, from, Math.min(to - from, WIDTH), hash, count);
  }

  /** Adds an entry of another tally. */
  int add(Tally other, int entry) {
    int from = entry * WIDTH;
    return add(
        other.texts, from, from + other.lengths[entry], other.hashes[entry], other.counts[entry]);
  }

  void countMore(int entry, long times) {
    counts[entry] += times;
  }

  long count(int entry) {
    return counts[entry];
  }

  /** Makes what is kept of an entry the first row of a column. */
  void show(int entry, Texts column) {
    column.view(texts);
    column.set(0, entry * WIDTH, entry * WIDTH + lengths[entry]);
  }

  int size() {
    return size;
  }

  long hash(int entry) {
    return hashes[entry];
  }

  /** Forgets the rarer half or more. The entries get new indexes. */
  void thin() {
    long[] sorted = Arrays.copyOf(counts, size);
    Arrays.sort(sorted);
    long median = sorted[size / 2];
    int before = size;
    size = 0;
    Arrays.fill(slots, 0);
    for (int entry = 0; entry < before; entry++) {
      if (counts[entry] > median) {
        insert(texts, entry * WIDTH, lengths[entry], hashes[entry], counts[entry]);
      }
    }
  }

  List<Bar> commonest(int most) {
    return IntStream.range(0, size)
        .mapToObj(entry -> new Bar(text(texts, entry * WIDTH, lengths[entry]), null, counts[entry]))
        .sorted(Comparator.comparingLong(Bar::count).reversed().thenComparing(Bar::value))
        .limit(most)
        .toList();
  }

  /**
   * A text that is longer than {@link #KEPT} is cut between characters, and ends in an ellipsis.
   */
  static String text(byte[] data, int from, int length) {
    if (length <= KEPT) {
      return new String(data, from, length, UTF_8);
    }
    return new String(data, from, KEPT, UTF_8).replaceFirst("\uFFFD$", "") + "…";
  }

  private int insert(byte[] data, int from, int length, long hash, long count) {
    if (size == hashes.length) {
      grow();
    }
    System.arraycopy(data, from, texts, size * WIDTH, length);
    lengths[size] = (byte) length;
    hashes[size] = hash;
    counts[size] = count;
    slots[slotOf(hash)] = size + 1;
    return size++;
  }

  private void grow() {
    int capacity = Math.min(2 * size, limit);
    hashes = Arrays.copyOf(hashes, capacity);
    counts = Arrays.copyOf(counts, capacity);
    lengths = Arrays.copyOf(lengths, capacity);
    texts = Arrays.copyOf(texts, capacity * WIDTH + Bytes.SLACK);
    slots = new int[4 * Integer.highestOneBit(capacity)];
    for (int entry = 0; entry < size; entry++) {
      slots[slotOf(hashes[entry])] = entry + 1;
    }
  }

  private int slotOf(long hash) {
    int slot = (int) (hash >>> Long.numberOfLeadingZeros(slots.length - 1L));
    while (slots[slot] != 0 && hashes[slots[slot] - 1] != hash) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }
}
