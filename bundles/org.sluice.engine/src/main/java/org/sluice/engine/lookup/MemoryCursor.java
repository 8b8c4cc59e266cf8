package org.sluice.engine.lookup;

import org.sluice.engine.batch.Texts;
import org.sluice.engine.sort.Payload;

/** One thread's way to entries that stay where they are. */
abstract class MemoryCursor implements Entries.Cursor {
  private final Entry entry;
  private final int firstValue;

  MemoryCursor(EntryLayout layout) {
    entry = new Entry(layout);
    firstValue = layout.firstValue();
  }

  @Override
  public final Entry entry(long index) {
    return entry.at(data(index), start(index));
  }

  /**
   * Does without an {@link Entry}. Pointing one at a buffer stores a reference, and threads that do
   * so for each record slow each other down in the collector's card table.
   */
  @Override
  public final void copy(long index, int value, Texts out, int row) {
    Payload.copy(data(index), start(index), firstValue + value, out, row);
  }

  abstract byte[] data(long index);

  abstract int start(long index);
}
