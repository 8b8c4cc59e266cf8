package org.sluice.engine.lookup;

import java.util.Arrays;
import java.util.function.Consumer;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;

/**
 * Entries with keys, in many small tables. An index is a table's number above its own index.
 *
 * <p>In a large set, finding the page of memory that an entry is on costs more than all else. So a
 * batch's keys are looked up one table after the other, which comes back to each page less often.
 */
final class HashedEntries extends LoadedEntries {
  private static final int TABLE_BITS = 6;
  private static final int TABLES = 1 << TABLE_BITS;

  /** So high that it does not meet the lower half in the hash code of an index. */
  private static final int TABLE_SHIFT = 56;

  private final EntryLayout layout;
  private final KeyTable[] tables = new KeyTable[TABLES];
  private long count;

  HashedEntries(EntryLayout layout) {
    this.layout = layout;
    Arrays.setAll(tables, _ -> new KeyTable(TABLE_BITS));
  }

  @Override
  public long size() {
    return count;
  }

  @Override
  public Cursor cursor() {
    return new ByKey();
  }

  @Override
  long add(Rows rows, Texts[] cells) {
    long before = bytes();
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      int hash = KeyTable.hash(cells[EntryLayout.KEY], row);
      if (!tables[tableOf(hash)].add(hash, cells, row)) {
        return FULL;
      }
    }
    count += rows.count();
    return bytes() - before;
  }

  @Override
  void finish() {
    MatchSort sort = layout.ordersMatches() ? new MatchSort(layout) : null;
    for (KeyTable table : tables) {
      table.arrange(sort);
    }
  }

  private long bytes() {
    long bytes = 0;
    for (KeyTable table : tables) {
      bytes += table.bytes();
    }
    return bytes;
  }

  private static int tableOf(int hash) {
    return hash >>> (Integer.SIZE - TABLE_BITS);
  }

  private final class ByKey extends MemoryCursor {
    /** Once the rows are in order, where those of each table end. */
    private final int[] ends = new int[TABLES + 1];

    private final Rows lot = new Rows();
    private int[] hashes = {};
    private int[] ordered = {};
    private int[] groups = {};

    @SuppressWarnings(
        "UnusedVariable") // It keeps the reads that warm the cache from being removed.
    private int touched;

    ByKey() {
      super(layout);
    }

    @Override
    public void find(Rows rows, Texts keys, Matches matches, Consumer<Rows> found) {
      if (hashes.length < rows.reach()) {
        hashes = new int[Vector.capacityFor(rows.reach())];
        ordered = new int[hashes.length];
        groups = new int[hashes.length];
      }
      Arrays.fill(ends, 0);
      hash(rows, keys);
      for (int table = 1; table < TABLES; table++) {
        ends[table] += ends[table - 1];
      }
      order(rows);
      for (int table = 0, from = 0; table < TABLES; from = ends[table++]) {
        if (from < ends[table]) {
          lot.copy(ordered, from, ends[table]);
          guess(tables[table]);
          touch(tables[table]);
          seek(tables[table]);
          match(tables[table], (long) table << TABLE_SHIFT, keys, matches);
          found.accept(lot);
        }
      }
    }

    @Override
    byte[] data(long index) {
      return tables[(int) (index >>> TABLE_SHIFT)].data();
    }

    @Override
    int start(long index) {
      return tables[(int) (index >>> TABLE_SHIFT)].start((int) index);
    }

    private void hash(Rows rows, Texts keys) {
      for (int i = 0; i < rows.count(); i++) {
        int hash = KeyTable.hash(keys, rows.get(i));
        hashes[rows.get(i)] = hash;
        ends[tableOf(hash) + 1]++;
      }
    }

    private void order(Rows rows) {
      for (int i = 0; i < rows.count(); i++) {
        ordered[ends[tableOf(hashes[rows.get(i)])]++] = rows.get(i);
      }
    }

    /** This and {@link #touch} are loops without a decision, in which the reads overlap. */
    private void guess(KeyTable table) {
      for (int i = 0; i < lot.count(); i++) {
        groups[i] = table.firstGroup(hashes[lot.get(i)]);
      }
    }

    private void touch(KeyTable table) {
      int sum = 0;
      for (int i = 0; i < lot.count(); i++) {
        sum += table.touch(groups[i]);
      }
      touched = sum;
    }

    private void seek(KeyTable table) {
      for (int i = 0; i < lot.count(); i++) {
        groups[i] = table.seek(hashes[lot.get(i)], groups[i]);
      }
    }

    private void match(KeyTable table, long first, Texts keys, Matches matches) {
      for (int i = 0; i < lot.count(); i++) {
        int row = lot.get(i);
        int group = table.confirm(groups[i], keys, row);
        if (group == KeyTable.NONE) {
          matches.set(row, 0, 0);
        } else {
          matches.set(row, first + table.firstIndex(group), first + table.firstIndex(group + 1));
        }
      }
    }
  }
}
