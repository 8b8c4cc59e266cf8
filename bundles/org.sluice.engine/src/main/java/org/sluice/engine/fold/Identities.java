package org.sluice.engine.fold;

import java.util.Arrays;
import org.sluice.engine.batch.ByteHeap;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;
import org.sluice.engine.sort.Payload;

/**
 * The values in which like records agree, for each row of a batch. They are a {@link Payload},
 * which is its own word if it fits one. A longer one lies in a heap, and its word is its hash.
 */
final class Identities {
  /** The first byte of a long identity's word. As a length, it would not fit. */
  private static final long LONG = Long.BYTES;

  /** No identity's word, for the same reason. */
  static final long NONE = LONG + 1;

  private final Texts[] columns;
  private final ByteHeap heap = new ByteHeap();
  private long[] words = {};

  /** The size of each row's payload, and then the start of a long one. */
  private int[] places = {};

  Identities(Texts[] columns) {
    this.columns = columns;
  }

  static boolean isLong(long word) {
    return (word & 0xFF) == LONG;
  }

  /** Its highest bits choose the table, and the next ones the slot. */
  static long hash(long word) {
    return Bytes.hash(word);
  }

  long word(int row) {
    return words[row];
  }

  ByteHeap heap() {
    return heap;
  }

  /** Where a long identity is in the heap. */
  int start(int row) {
    return places[row];
  }

  void take(Rows rows) {
    if (words.length < rows.reach()) {
      words = new long[Vector.capacityFor(rows.reach())];
      places = new int[words.length];
    }
    Arrays.fill(words, 0, rows.reach(), 0);
    Arrays.fill(places, 0, rows.reach(), 0);
    heap.clear();
    int longest = 0;
    for (Texts column : columns) {
      longest = append(column, rows);
    }
    if (longest > Long.BYTES) {
      spellOut(rows);
    }
  }

  /** Returns the size of the longest payload so far. */
  private int append(Texts column, Rows rows) {
    int longest = 0;
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      words[row] |= Payload.shortValue(column, row) << (Byte.SIZE * places[row]);
      places[row] += 1 + column.length(row);
      longest = Math.max(longest, places[row]);
    }
    return longest;
  }

  private void spellOut(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      if (places[row] > Long.BYTES) {
        places[row] = heap.add(Payload.size(columns, row));
        int end = Payload.put(columns, row, heap.data(), places[row]);
        words[row] = (Bytes.hash(heap.data(), places[row], end, 0) & ~0xFF) | LONG;
      }
    }
  }
}
