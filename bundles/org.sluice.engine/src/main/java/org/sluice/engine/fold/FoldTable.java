package org.sluice.engine.fold;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.sort.Payload;

/** One part of a fold's hash table. A place is an entry's page and its offset there, in one int. */
final class FoldTable {
  static final int NONE = -1;
  static final int ORIGIN_AT = 1;
  static final int IDENTITY_AT = ORIGIN_AT + Long.BYTES;

  private static final int OFFSET_BITS = 20;
  private static final int FIRST_PAGE_BITS = 12;
  private static final int FIRST_SLOTS = 1 << 8;

  /** How far into an entry a record mostly reads. */
  private static final int USUAL_REACH = 48;

  private final AtomicLong bytes;

  /** Zero, or an entry's hash, which is never zero, and its place. */
  private long[] slots = new long[FIRST_SLOTS];

  private byte[][] pages = {};
  private int[] ends = {};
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

  int pageCount() {
    return pageCount;
  }

  byte[] page(int index) {
    return pages[index];
  }

  int end(int page) {
    return ends[page];
  }

  /**
   * Notes for each hash the place of the first entry that has it, or {@link #NONE}, and gets that
   * into the cache. The loops that read far memory make no decisions, so that their reads overlap.
   */
  void guess(int[] hashes, int from, int to, int[] places) {
    touchSlots(hashes, from, to);
    for (int i = from; i < to; i++) {
      places[i] = placeIn(slots[slotOf(hashes[i], first(hashes[i]))]);
    }
    if (pageCount > 0) {
      touchEntries(places, from, to);
    }
  }

  /** Whether the entry at a place has a row's identity. */
  boolean holds(int place, Texts identities, int row) {
    return identities.standsAt(row, data(place), offset(place) + IDENTITY_AT);
  }

  /** The place of the entry with a row's identity, or {@link #NONE}. */
  int find(int hash, Texts identities, int row) {
    return placeIn(slots[slotOf(hash, identities, row)]);
  }

  /** Adds an entry for a row's identity, which later rows find in place of any earlier one. */
  void add(int hash, Texts identities, Texts[] columns, int row) {
    int size = Payload.size(columns, row);
    if (pageCount == 0
        || ends[pageCount - 1] + size
            > Math.min(pages[pageCount - 1].length - Bytes.SLACK, 1 << OFFSET_BITS)) {
      addPage(size);
    }
    int page = pageCount - 1;
    Payload.put(columns, row, pages[page], ends[page]);
    slots[slotOf(hash, identities, row)] =
        (long) hash << Integer.SIZE | page << OFFSET_BITS | ends[page];
    ends[page] += size;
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

  private void touchSlots(int[] hashes, int from, int to) {
    int sum = 0;
    for (int i = from; i < to; i++) {
      sum += (int) slots[first(hashes[i])];
    }
    touched = sum;
  }

  private void touchEntries(int[] places, int from, int to) {
    int sum = 0;
    for (int i = from; i < to; i++) {
      int place = Math.max(places[i], 0);
      sum += data(place)[offset(place)] + data(place)[offset(place) + USUAL_REACH];
    }
    touched = sum;
  }

  private static int placeIn(long slot) {
    return slot == 0 ? NONE : (int) slot;
  }

  private int slotOf(int hash, Texts identities, int row) {
    int slot = slotOf(hash, first(hash));
    while (slots[slot] != 0 && !holds((int) slots[slot], identities, row)) {
      slot = slotOf(hash, (slot + 1) & (slots.length - 1));
    }
    return slot;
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
      ends = Arrays.copyOf(ends, pages.length);
    }
    int size = Math.max(entrySize, 1 << Math.min(FIRST_PAGE_BITS + pageCount, OFFSET_BITS));
    if (pages[pageCount] == null || pages[pageCount].length != size + Bytes.SLACK) {
      pages[pageCount] = Bytes.allocate(size);
    }
    bytes.addAndGet(size);
    ends[pageCount++] = 0;
  }
}
