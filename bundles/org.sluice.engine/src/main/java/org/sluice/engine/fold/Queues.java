package org.sluice.engine.fold;

import java.util.Arrays;
import org.sluice.engine.aggregate.HeapTallies;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.ByteHeap;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Vector;

/**
 * One thread's records that wait for each table. All the queues share an array, so that a record
 * has one number for its place, and the rows of a batch are added a column at a time.
 */
final class Queues {
  /** Past this, growing all the heaps costs more than longer queues save. */
  private static final int LARGEST_HEAP = 1 << 14;

  private final int width;
  private final int span;
  private final int mostHeapBytes;
  private final long[] records;
  private final int[] ends = new int[Fold.TABLES];
  private final ByteHeap[] heaps = new ByteHeap[Fold.TABLES];

  /** For each record with a long identity, where that is in its queue's heap. */
  private int[] identities = {};

  /** The places of the rows that are being added. */
  private int[] places = {};

  Queues(FoldLayout layout, int length) {
    width = layout.recordWidth();
    span = length * width;
    mostHeapBytes = Math.min(Long.BYTES * span, LARGEST_HEAP);
    records = new long[Fold.TABLES * span];
    Arrays.setAll(ends, this::start);
    Arrays.setAll(heaps, _ -> new ByteHeap());
  }

  int length() {
    return span / width;
  }

  long[] records() {
    return records;
  }

  int start(int table) {
    return table * span;
  }

  int end(int table) {
    return ends[table];
  }

  ByteHeap heap(int table) {
    return heaps[table];
  }

  int identity(int record) {
    return identities[record / width];
  }

  /** Whether a queue's heap is as large as it should get. */
  boolean isHeavy(int table) {
    return heaps[table].used() >= mostHeapBytes;
  }

  void clear(int table) {
    ends[table] = start(table);
    // A heap that once took a long value would keep room for it in each of the many queues.
    if (heaps[table].used() > 2 * mostHeapBytes) {
      heaps[table] = new ByteHeap();
    }
    heaps[table].clear();
  }

  /**
   * Adds rows from an index on until the queue of one is full, and returns the index after them.
   */
  int add(Rows rows, int from, Identities identities, Batch batch) {
    if (places.length < rows.count()) {
      places = new int[Vector.capacityFor(rows.count())];
    }
    int to = place(rows, from, identities, batch);
    if (identities.heap().used() > 0) {
      addLong(rows, from, to, identities);
    }
    return to;
  }

  /** Gives those rows their shares in one aggregate. */
  void addShares(Rows rows, int from, int to, long[] codes, ByteHeap heap, int lane) {
    for (int i = from; i < to; i++) {
      records[places[i] + lane] = codes[rows.get(i)];
    }
    if (heap.used() > 0) {
      moveWritten(from, to, heap, lane);
    }
  }

  private int place(Rows rows, int from, Identities identities, Batch batch) {
    for (int i = from; i < rows.count(); i++) {
      long word = identities.word(rows.get(i));
      int table = Fold.tableOf(word);
      int place = ends[table];
      if (place == start(table + 1)) {
        return i;
      }
      ends[table] = place + width;
      places[i] = place;
      records[place] = word;
      records[place + FoldLayout.RANK] = Batch.rankOf(batch.origin(rows.get(i)));
    }
    return rows.count();
  }

  private void addLong(Rows rows, int from, int to, Identities own) {
    if (identities.length == 0) {
      identities = new int[records.length / width];
    }
    for (int i = from; i < to; i++) {
      if (Identities.isLong(records[places[i]])) {
        identities[places[i] / width] =
            heaps[places[i] / span].add(own.heap(), own.start(rows.get(i)));
      }
    }
  }

  private void moveWritten(int from, int to, ByteHeap heap, int lane) {
    for (int i = from; i < to; i++) {
      int at = places[i] + lane;
      records[at] = HeapTallies.move(records[at], heap, heaps[at / span]);
    }
  }
}
