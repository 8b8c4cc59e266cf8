package org.sluice.engine.fold;

import java.util.Arrays;
import org.sluice.engine.batch.ByteHeap;
import org.sluice.engine.batch.Bytes;

/** One part of a fold's hash table. An entry is known by its place in one array. */
final class FoldTable {
  private static final int FIRST_SLOTS = 4;
  private static final int CACHE_LINE = 64;

  private final int width;
  private final int entryBytes;
  private ByteHeap heap = new ByteHeap();

  /** The entry at 0, where free slots point, is no record's. */
  private long[] entries;

  private int[] slots = new int[FIRST_SLOTS];

  /** For each entry with a long identity, where that is in the heap. */
  private int[] identities = {};

  /** What leaves enough of a hash to choose a slot. */
  private int shift = Long.numberOfLeadingZeros(FIRST_SLOTS - 1);

  private int end;

  @SuppressWarnings("UnusedVariable") // It keeps the reads that warm the cache from being removed.
  private long touched;

  FoldTable(FoldLayout layout) {
    width = layout.entryWidth();
    entryBytes = layout.entryBytes();
    entries = new long[FIRST_SLOTS / 2 * width];
    entries[0] = Identities.NONE;
    end = width;
  }

  /** Another array after the next addition. */
  long[] entries() {
    return entries;
  }

  ByteHeap heap() {
    return heap;
  }

  int count() {
    return end / width - 1;
  }

  /** The place of an entry, by its index from 0. */
  int place(int index) {
    return (index + 1) * width;
  }

  /** The most memory that the entries take. */
  long bytes() {
    return (long) entryBytes * count() + 2L * heap.used();
  }

  /** Reads all of the table in order, which is several times as fast as a piece at a time. */
  void warm() {
    long sum = 0;
    for (int at = 0; at < slots.length; at += CACHE_LINE / Integer.BYTES) {
      sum += slots[at];
    }
    for (int at = 0; at < end; at += CACHE_LINE / Long.BYTES) {
      sum += entries[at];
    }
    for (int at = 0; at < heap.used(); at += CACHE_LINE) {
      sum += heap.data()[at];
    }
    touched = sum;
  }

  /** The first entry that may have a word. It takes no decision, so that such reads overlap. */
  int guess(long word) {
    return slots[home(word)];
  }

  /** The entry with a word, which is new if there was none. */
  int entryOf(long word) {
    int slot = slotOf(word);
    if (slots[slot] != 0) {
      return slots[slot];
    }
    slots[slot] = end;
    return add(word);
  }

  /**
   * The entry for a long identity, given that with its word. If two identities have the same word,
   * each record of the later one gets an entry of its own, and they meet in the sort.
   */
  int confirm(int place, ByteHeap from, int start) {
    if (identities.length < entries.length / width) {
      identities = Arrays.copyOf(identities, entries.length / width);
    }
    if (identity(place) == 0) {
      identities[place / width] = heap.add(from, start);
      return place;
    }
    return heap.agrees(identity(place), from, start)
        ? place
        : confirm(add(entries[place]), from, start);
  }

  /** Copies an entry's identity to a buffer with slack, and returns where the next may start. */
  int copyIdentity(int place, byte[] buffer, int at) {
    if (Identities.isLong(entries[place])) {
      return heap.copyTo(identity(place), buffer, at);
    }
    Bytes.putWord(buffer, at, entries[place]);
    return at + Long.BYTES;
  }

  /** What {@link #copyIdentity} takes. */
  int identitySize(int place) {
    return Identities.isLong(entries[place]) ? heap.length(identity(place)) : Long.BYTES;
  }

  /** Keeps its arrays, to fill them again, but not its heap, which one value may have swollen. */
  void clear() {
    Arrays.fill(slots, 0);
    Arrays.fill(identities, 0);
    Arrays.fill(entries, width, end, 0);
    heap = new ByteHeap();
    end = width;
  }

  private int identity(int place) {
    return identities[place / width];
  }

  private int add(long word) {
    int place = end;
    entries[place] = word;
    end += width;
    if (end == entries.length) {
      grow();
    }
    return place;
  }

  /** The slot that has a word, or the free one for it. */
  private int slotOf(long word) {
    int slot = home(word);
    while (slots[slot] != 0 && entries[slots[slot]] != word) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private int home(long word) {
    return (int) (Identities.hash(word) << Fold.TABLE_BITS >>> shift);
  }

  private void grow() {
    entries = Arrays.copyOf(entries, 2 * entries.length);
    slots = new int[2 * slots.length];
    shift--;
    for (int place = end - width; place > 0; place -= width) {
      slots[slotOf(entries[place])] = place;
    }
  }
}
