package org.sluice.engine.lookup;

import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;

/** Entries in memory. */
public abstract sealed class LoadedEntries implements Entries permits EntryList, HashedEntries {
  /** What {@link #add} returns if its arrays can take no more. */
  static final long FULL = -1;

  /**
   * Reads a feed and closes it.
   *
   * @param room is told of the bytes that each batch takes, and says whether they are there
   * @return null if they were not
   */
  public static @Nullable LoadedEntries load(EntryFeed feed, LongPredicate room) {
    try (feed) {
      EntryLayout layout = feed.layout();
      LoadedEntries entries = layout.keyed() ? new HashedEntries(layout) : new EntryList(layout);
      while (feed.next()) {
        long bytes = entries.add(feed.rows(), feed.cells());
        if (bytes == FULL || !room.test(bytes)) {
          return null;
        }
      }
      entries.finish();
      return entries;
    }
  }

  /** Adds a batch, and returns the bytes that it takes. */
  abstract long add(Rows rows, Texts[] cells);

  /** Follows the last batch. */
  void finish() {}
}
