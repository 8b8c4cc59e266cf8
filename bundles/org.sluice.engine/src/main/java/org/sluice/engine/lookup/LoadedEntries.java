package org.sluice.engine.lookup;

import static java.util.Objects.requireNonNull;

import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;

/** Entries in memory. */
public final class LoadedEntries implements Entries {
  /** Keeps the hash table within an array. */
  private static final int MOST_ENTRIES = 1 << 28;

  /** An address, in an array that grows by doubling. */
  private static final int BYTES_PER_ENTRY = 16;

  /** The same, up to three slots, and what gathering the groups takes. */
  private static final int BYTES_PER_KEYED_ENTRY = 56;

  private final EntryLayout layout;
  private final Pages pages;
  private final @Nullable KeyTable table;

  private LoadedEntries(EntryLayout layout, Pages pages) {
    this.layout = layout;
    this.pages = pages;
    this.table = layout.keyed() ? new KeyTable(pages, layout) : null;
  }

  /**
   * Reads a feed and closes it.
   *
   * @param room is told of the bytes that each batch takes, and says whether they are there
   * @return null if they were not
   */
  public static @Nullable LoadedEntries load(EntryFeed feed, LongPredicate room) {
    try (feed) {
      var pages = new Pages();
      long overhead = feed.layout().keyed() ? BYTES_PER_KEYED_ENTRY : BYTES_PER_ENTRY;
      while (feed.next()) {
        long bytes = pages.add(feed.rows(), feed.cells()) + overhead * feed.rows().count();
        if (pages.count() > MOST_ENTRIES || !room.test(bytes)) {
          return null;
        }
      }
      return new LoadedEntries(feed.layout(), pages);
    }
  }

  @Override
  public long size() {
    return pages.count();
  }

  @Override
  public Cursor cursor() {
    return new InMemory();
  }

  private long address(long index) {
    return table == null ? pages.address((int) index) : table.address(index);
  }

  /**
   * A lookup in a large set waits for memory at each step. So each is a short loop of its own over
   * a lot of rows, in which their waits overlap.
   */
  private final class InMemory implements Cursor {
    private final Entry entry = new Entry(layout);
    private final long[] hashes = new long[KeyTable.LOT];
    private final long[] groups = new long[KeyTable.LOT];
    private final long[] fetched = new long[KeyTable.LOT];
    private final int[] touched = new int[KeyTable.LOT];

    @Override
    public Entry entry(long index) {
      return pages.at(address(index), entry);
    }

    @Override
    public void copy(long index, int value, Texts out, int row) {
      pages.copy(address(index), layout.firstValue() + value, out, row);
    }

    @Override
    public int bestLot() {
      return KeyTable.LOT;
    }

    @Override
    public void find(Rows rows, Texts keys, Matches matches) {
      KeyTable known = requireNonNull(table);
      for (int from = 0; from < rows.count(); from += KeyTable.LOT) {
        int count = Math.min(KeyTable.LOT, rows.count() - from);
        hash(rows, from, count, keys);
        known.fetchHomes(hashes, count, fetched);
        guessGroups(known, count);
        fetchEntries(known, count);
        for (int i = 0; i < count; i++) {
          confirm(known, i, keys, rows.get(from + i), matches);
        }
      }
    }

    private void hash(Rows rows, int from, int count, Texts keys) {
      for (int i = 0; i < count; i++) {
        int row = rows.get(from + i);
        hashes[i] = KeyTable.hash(keys.data(), keys.start(row), keys.end(row));
      }
    }

    private void guessGroups(KeyTable known, int count) {
      for (int i = 0; i < count; i++) {
        groups[i] = known.likely(hashes[i], fetched[i]);
      }
    }

    private void fetchEntries(KeyTable known, int count) {
      for (int i = 0; i < count; i++) {
        fetched[i] = known.address(known.start(Math.max(groups[i], 0)));
      }
      for (int i = 0; i < count; i++) {
        touched[i] = pages.touch(fetched[i]);
      }
    }

    private void confirm(KeyTable known, int index, Texts keys, int row, Matches matches) {
      long group = groups[index];
      if (group != KeyTable.NONE && !pages.hasKey(fetched[index], keys, row)) {
        group = known.find(hashes[index], keys, row);
      }
      if (group == KeyTable.NONE) {
        matches.set(row, 0, 0);
      } else {
        matches.set(row, known.start(group), known.end(group));
      }
    }
  }
}
