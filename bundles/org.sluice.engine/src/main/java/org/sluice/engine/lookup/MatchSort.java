package org.sluice.engine.lookup;

import java.util.Arrays;
import java.util.Comparator;
import org.sluice.engine.batch.Texts;

/** Puts the loaded entries of one key in their order. */
final class MatchSort {
  private final Entry entry;
  private final EntryOrder order;
  private final Texts[] cells;
  private final Texts key = new Texts();

  @SuppressWarnings("ArrayRecordComponent") // Nothing compares two for equality.
  private record Keyed(byte[] key, int start) {}

  MatchSort(EntryLayout layout) {
    this.entry = new Entry(layout);
    this.order = new EntryOrder(layout);
    this.cells = layout.newColumns();
  }

  /** Each entry lies so many bytes past its start. */
  void sort(byte[] data, int skip, int[] starts, int from, int to) {
    if (to - from < 2) {
      return;
    }
    var keyed = new Keyed[to - from];
    Arrays.setAll(keyed, i -> keyed(data, starts[from + i] + skip));
    Arrays.sort(keyed, Comparator.comparing(Keyed::key, Arrays::compareUnsigned));
    for (int i = 0; i < keyed.length; i++) {
      starts[from + i] = keyed[i].start() - skip;
    }
  }

  private Keyed keyed(byte[] data, int start) {
    entry.at(data, start).spread(cells);
    key.reset(1);
    order.put(cells, 0, key);
    return new Keyed(key.bytes(0), start);
  }
}
