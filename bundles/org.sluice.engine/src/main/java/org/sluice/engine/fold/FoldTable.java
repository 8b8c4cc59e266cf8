package org.sluice.engine.fold;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.sluice.engine.batch.Bytes;

/** One part of a fold's hash table. A place is an entry's page and its offset there, in one int. */
final class FoldTable {
  static final int NONE = -1;
  static final int RANK_AT = 1;
  static final int IDENTITY_AT = RANK_AT + Long.BYTES;

  private static final int OFFSET_BITS = 18;
  private static final int FIRST_PAGE_BITS = 10;
  private static final int FIRST_SLOTS = 1 << 8;

  /** How far into an entry a record mostly reads. */
  private static final int USUAL_REACH = 40;

  private final AtomicLong bytes;

  /** Zero, or an entry's hash, which is never zero, and its place. */
  private long[] slots = new long[FIRST_SLOTS];

  private byte[][] pages = {};
  private int[] counts = {};
  private int end;
  private int pageCount;
  private int entries;

  @SuppressWarnings("UnusedVariable") // It keeps the reads that warm the cache from being removed.
  private int touched;

  /** The table adds the memory that it takes to a count. */
  FoldTable(AtomicLong bytes) {
    this.bytes = bytes;
  }

  static int offset(int place) {
    return place & ((1 << OFFSET_BITS) - 1);
  }

  byte[] data(int place) {
    return pages[place >>> OFFSET_BITS];
  }

  List<EntryPage> pages() {
    return IntStream.range(0, pageCount).mapToObj(i -> new EntryPage(pages[i], counts[i])).toList();
  }

  /**
   * Notes for each hash the place of the first entry that has it, or {@link #NONE}, and gets that
   * into the cache. The loops that read far memory make no decisions, so that their reads overlap.
   */
  void guess(int[] hashes, int count, int[] places) {
    touchSlots(hashes, count);
    for (int i = 0; i < count; i++) {
      places[i] = placeIn(slotOf(hashes[i], first(hashes[i])));
    }
    if (pageCount > 0) {
      touchEntries(places, count);
    }
  }

  /** Whether the entry at a place has a record's identity. */
  boolean holds(int place, RecordQueue queue, int record) {
    int at = offset(place) + IDENTITY_AT;
    int length = queue.identityLength(record);
    return at + length + Long.BYTES <= data(place).length
        && Bytes.equal(queue.data(), queue.identityStart(record), data(place), at, length);
  }

  /** The slot of the entry with a record's identity, or the free one for it. */
  int slotOf(RecordQueue queue, int record) {
    int hash = queue.hash(record);
    int slot = slotOf(hash, first(hash));
    while (slots[slot] != 0 && !holds((int) slots[slot], queue, record)) {
      slot = slotOf(hash, (slot + 1) & (slots.length - 1));
    }
    return slot;
  }

  /** The place of a slot's entry, or {@link #NONE}. */
  int placeIn(int slot) {
    return slots[slot] == 0 ? NONE : (int) slots[slot];
  }

  /** Adds an entry, which later records find in place of any earlier one in its slot. */
  void add(int slot, int hash, byte[] entry, int size) {
    if (pageCount == 0
        || end + size > Math.min(pages[pageCount - 1].length - Bytes.SLACK, 1 << OFFSET_BITS)) {
      addPage(size);
    }
    int page = pageCount - 1;
    slots[slot] = (long) hash << Integer.SIZE | page << OFFSET_BITS | end;
    end = Bytes.copy(entry, 0, size, pages[page], end);
    counts[page]++;
    if (++entries > slots.length / 2) {
      grow();
    }
  }

  /** Keeps its pages, to fill them again. */
  void clear() {
    Arrays.fill(slots, 0);

    pageCount = 0;
    entries = 0;
  }

  private void touchSlots(int[] hashes, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += (int) slots[first(hashes[i])];
    }
    touched = sum;
  }

  private void touchEntries(int[] places, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      int place = Math.max(places[i], 0);
      sum += data(place)[offset(place)] + data(place)[offset(place) + USUAL_REACH];
    }
    touched = sum;
  }

  /** The first slot from one on that is free or has the hash. */
  private int slotOf(int hash, int from) {
    int slot = from;
    while (slots[slot] != 0 && (int) (slots[slot] >>> Integer.SIZE) != hash) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private int first(int hash) {
    return hash >>> Integer.numberOfLeadingZeros(slots.length - 1);
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    bytes.addAndGet((long) Long.BYTES * old.length);
    for (long each : old) {
      if (each != 0) {
        slots[slotOf(0, first((int) (each >>> Integer.SIZE)))] = each;
      }
    }
  }

  /** Pages grow, so that few keys take little memory. */
  private void addPage(int entrySize) {
    if (pageCount == pages.length) {
      pages = Arrays.copyOf(pages, 2 * pageCount + 1);
      counts = Arrays.copyOf(counts, pages.length);
    }
    int size = Math.max(entrySize, 1 << Math.min(FIRST_PAGE_BITS + pageCount, OFFSET_BITS));
    if (pages[pageCount] == null || pages[pageCount].length != size + Bytes.SLACK) {
      pages[pageCount] = Bytes.allocate(size);
    }
    bytes.addAndGet(size);
    counts[pageCount++] = 0;
    end = 0;
  }
}
