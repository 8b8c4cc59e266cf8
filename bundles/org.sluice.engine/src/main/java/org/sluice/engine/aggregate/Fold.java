package org.sluice.engine.aggregate;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.sort.Payload;

/**
 * One thread's table that merges the records of each key, so that fewer need sorting. An entry has
 * the tallies of its records, and the other columns of the last one.
 *
 * <p>Entries never change their size, so a key has one for each shape that its records take. With
 * their origins after their keys, a sort puts them in the order of their last records.
 */
public final class Fold {
  private static final int FIRST_SLOTS = 1 << 10;

  private final long memory;
  private final FoldPages pages;

  /** One for each column; null for one that is only carried. */
  private final @Nullable Tally[] tallies;

  /** The columns of the entry that is being compared, in row 0. */
  private final Texts[] entry;

  /** Zero, or an entry's hash, which is never zero, and its place. */
  private long[] slots = new long[FIRST_SLOTS];

  private int[] hashes = {};
  private int entries;

  @SuppressWarnings("UnusedVariable") // It keeps the reads that warm the cache from being removed.
  private int touched;

  /** The columns are the tallies of the aggregates, then so many that are only carried. */
  public Fold(List<Expr.Aggregate> aggregates, int carried, long memory) {
    this.memory = memory;
    this.pages = new FoldPages(memory);
    this.tallies = new Tally[aggregates.size() + carried];
    this.entry = new Texts[tallies.length];
    for (int i = 0; i < tallies.length; i++) {
      tallies[i] = i < aggregates.size() ? Tally.of(aggregates.get(i)) : null;
      entry[i] = new Texts();
      entry[i].reset(1);
    }
  }

  /** Takes records that come after all those that it has. */
  public void add(Rows rows, Batch batch, Texts keys, Texts[] columns) {
    makeRoom(rows.count());
    for (int i = 0; i < rows.count(); i++) {
      hashes[i] = hash(keys, columns, rows.get(i));
    }
    warmCache(rows.count());
    for (int i = 0; i < rows.count(); i++) {
      add(hashes[i], batch.origin(rows.get(i)), keys, columns, rows.get(i));
    }
  }

  public boolean isFull() {
    return pages.bytes() + 2L * Long.BYTES * slots.length >= memory && entries > 0;
  }

  public int pages() {
    return pages.count();
  }

  /** Points the columns at a page's entries, and returns how many it has. */
  public int view(int page, Texts keys, Texts[] columns) {
    return pages.view(page, keys, columns);
  }

  public void clear() {
    pages.clear();
    Arrays.fill(slots, 0);
    entries = 0;
  }

  private void add(int hash, long origin, Texts keys, Texts[] columns, int row) {
    int slot = slotOf(hash);
    for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
      int place = (int) slots[slot];
      if (hashIn(slots[slot]) == hash && matches(place, keys, columns, row)) {
        if (merge(columns, row)) {
          FoldPages.putOrigin(
              pages.data(place), FoldPages.keyStart(place) + keys.length(row), origin);
          return;
        }
        break;
      }
    }
    entries += slots[slot] == 0 ? 1 : 0;
    slots[slot] = (long) hash << Integer.SIZE | pages.add(keys, origin, columns, row);
  }

  /** Whether the entry has the record's key and shape. If so, it becomes {@link #entry}. */
  private boolean matches(int place, Texts keys, Texts[] columns, int row) {
    byte[] data = pages.data(place);
    int start = FoldPages.keyStart(place);
    int end = start + FoldPages.keyLength(data, start);
    if (!Arrays.equals(data, start, end, keys.data(), keys.start(row), keys.end(row))) {
      return false;
    }
    Payload.view(data, end + Long.BYTES, entry, 0);
    for (int i = 0; i < columns.length; i++) {
      if (shape(entry, i, 0) != shape(columns, i, row)) {
        return false;
      }
    }
    return true;
  }

  /** Merges a record into {@link #entry}, unless a tally would change its size. */
  private boolean merge(Texts[] columns, int row) {
    for (int i = 0; i < columns.length; i++) {
      Tally tally = tallies[i];
      if (tally != null && !entry[i].isNull(0)) {
        tally.clear();
        tally.merge(entry[i], 0);
        tally.merge(columns[i], row);
        if (tally.size() != entry[i].length(0)) {
          return false;
        }
      }
    }
    for (int i = 0; i < columns.length; i++) {
      Tally tally = tallies[i];
      if (tally == null) {
        System.arraycopy(
            columns[i].data(),
            columns[i].start(row),
            entry[i].data(),
            entry[i].start(0),
            entry[i].length(0));
      } else if (!entry[i].isNull(0)) {
        tally.write(entry[i].data(), entry[i].start(0));
      }
    }
    return true;
  }

  private int hash(Texts keys, Texts[] columns, int row) {
    long shapes = 0;
    for (int i = 0; i < columns.length; i++) {
      shapes = shapes * 31 + shape(columns, i, row);
    }
    return (int) (Bytes.hash(keys.data(), keys.start(row), keys.end(row), shapes) >>> Integer.SIZE)
        | 1;
  }

  private int shape(Texts[] columns, int column, int row) {
    return columns[column].isNull(row)
        ? -1
        : tallies[column] == null ? columns[column].length(row) : 0;
  }

  /** These reads do not wait for each other, so their cache misses overlap. */
  private void warmCache(int count) {
    for (int i = 0; i < count; i++) {
      touched += (int) slots[slotOf(hashes[i])];
    }
    for (int i = 0; i < count; i++) {
      long slot = slots[slotOf(hashes[i])];
      if (slot != 0) {
        byte[] data = pages.data((int) slot);
        int start = FoldPages.keyStart((int) slot);
        touched += data[start] + data[start + Bytes.SLACK];
      }
    }
  }

  private void makeRoom(int more) {
    if (hashes.length < more) {
      hashes = new int[Vector.capacityFor(more)];
    }
    if (2L * (entries + more) <= slots.length) {
      return;
    }
    long[] old = slots;
    slots = new long[4 * Integer.highestOneBit(entries + more)];
    for (long each : old) {
      if (each != 0) {
        int slot = slotOf(hashIn(each));
        while (slots[slot] != 0) {
          slot = (slot + 1) & (slots.length - 1);
        }
        slots[slot] = each;
      }
    }
  }

  private int slotOf(int hash) {
    return hash >>> Integer.numberOfLeadingZeros(slots.length - 1);
  }

  private static int hashIn(long slot) {
    return (int) (slot >>> Integer.SIZE);
  }
}
