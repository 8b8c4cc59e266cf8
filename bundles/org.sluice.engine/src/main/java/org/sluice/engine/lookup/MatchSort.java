package org.sluice.engine.lookup;

import java.util.Arrays;
import java.util.Comparator;
import org.sluice.engine.batch.Texts;

/** Puts the loaded entries of one key in their order. */
final class MatchSort {
  private final Pages pages;
  private final Entry entry;
  private final EntryOrder order;
  private final Texts[] cells;
  private final Texts key = new Texts();

  @SuppressWarnings("ArrayRecordComponent") // Nothing compares two for equality.
  private record Keyed(byte[] key, long address) {}

  MatchSort(Pages pages, EntryLayout layout) {
    this.pages = pages;
    this.entry = new Entry(layout);
    this.order = new EntryOrder(layout);
    this.cells = layout.newColumns();
  }

  void sort(long[] addresses, int from, int to) {
    if (to - from < 2) {
      return;
    }
    var keyed = new Keyed[to - from];
    Arrays.setAll(keyed, i -> keyed(addresses[from + i]));
    Arrays.sort(keyed, Comparator.comparing(Keyed::key, Arrays::compareUnsigned));
    for (int i = 0; i < keyed.length; i++) {
      addresses[from + i] = keyed[i].address();
    }
  }

  private Keyed keyed(long address) {
    pages.at(address, entry).spread(cells);
    key.reset(1);
    order.put(cells, 0, key);
    return new Keyed(key.bytes(0), address);
  }
}
