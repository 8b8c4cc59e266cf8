package org.sluice.engine.lookup;

import static java.util.Objects.requireNonNull;

import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;

/** Entries in memory. */
public final class LoadedEntries implements Entries {
  /** Keeps the hash table within an array. */
  private static final int MOST_ENTRIES = 1 << 28;

  /** An address, in an array that grows by doubling. */
  private static final int BYTES_PER_ENTRY = 16;

  /** The same, up to three slots, and what gathering the groups takes. */
  private static final int BYTES_PER_KEYED_ENTRY = 56;

  /** The entries of so many rows are still in the nearest cache when their values are taken. */
  private static final int ROWS_IN_CACHE = 128;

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

  /**
   * A lookup in a large set waits for memory three times. Each of those steps is a short loop of
   * its own over the batch, so that the waits of many rows overlap.
   */
  private final class InMemory implements Cursor {
    private final Entry entry = new Entry(layout);
    private long[] hashes = {};
    private long[] fetched = {};
    private int[] groups = {};
    private byte[] touched = {};

    @Override
    public Entry entry(long index) {
      return pages.entry((int) index, entry);
    }

    @Override
    public void copy(long index, int value, Texts out, int row) {
      pages.copy((int) index, layout.firstValue() + value, out, row);
    }

    @Override
    public int bestLot() {
      return ROWS_IN_CACHE;
    }

    @Override
    public void find(Rows rows, Texts keys, Matches matches) {
      KeyTable known = requireNonNull(table);
      guessGroups(known, rows, keys);
      warm(known, rows.count());
      for (int i = 0; i < rows.count(); i++) {
        int row = rows.get(i);
        int group = groups[i];
        if (group != KeyTable.NONE && !pages.hasKey(fetched[i], keys, row)) {
          group = known.find(keys, row);
        }
        if (group == KeyTable.NONE) {
          matches.set(row, 0, 0);
        } else {
          matches.set(row, known.start(group), known.start(group + 1));
        }
      }
    }

    private void guessGroups(KeyTable known, Rows rows, Texts keys) {
      int count = rows.count();
      if (hashes.length < count) {
        hashes = new long[Vector.capacityFor(count)];
        fetched = new long[hashes.length];
        groups = new int[hashes.length];
        touched = new byte[hashes.length];
      }
      for (int i = 0; i < count; i++) {
        hashes[i] = KeyTable.hash(keys, rows.get(i));
      }
      for (int i = 0; i < count; i++) {
        fetched[i] = known.home(hashes[i]);
      }
      for (int i = 0; i < count; i++) {
        groups[i] = known.likely(hashes[i], fetched[i]);
      }
    }

    private void warm(KeyTable known, int count) {
      for (int i = 0; i < count; i++) {
        fetched[i] = pages.address(known.start(Math.max(groups[i], 0)));
      }
      for (int i = 0; i < count; i++) {
        touched[i] = pages.touch(fetched[i]);
      }
    }
  }
}
