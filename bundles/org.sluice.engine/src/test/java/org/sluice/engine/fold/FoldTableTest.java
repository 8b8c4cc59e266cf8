package org.sluice.engine.fold;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sluice.engine.batch.ByteHeap;
import org.sluice.engine.batch.Bytes;

class FoldTableTest {
  private static final long WORD = 0x1234_5678_9ABC_DE08L;

  private final FoldTable table = new FoldTable(FoldLayout.of(List.of()));
  private final ByteHeap heap = new ByteHeap();

  @Test
  void longIdentitiesWithTheSameWordNeverShareAnEntry() {
    int first = entryOf(0);
    var entries = new HashSet<>(List.of(first));

    for (long identity = 1; identity < 100; identity++) {
      assertThat(entries.add(entryOf(identity))).isTrue();
      assertThat(entryOf(0)).isEqualTo(first);
    }
  }

  private int entryOf(long identity) {
    int start = heap.add(2 * Long.BYTES);
    Bytes.putWord(heap.data(), start + Long.BYTES, identity);
    return table.confirm(table.entryOf(WORD), heap, start);
  }
}
