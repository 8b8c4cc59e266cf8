package org.sluice.engine.fold;

import java.util.List;
import org.sluice.engine.aggregate.HeapTallies;
import org.sluice.engine.aggregate.TallyCodes;
import org.sluice.engine.batch.ByteHeap;
import org.sluice.engine.fold.FoldLayout.Lane;

/** Adds queued records to the entries of their table. One thread at a time uses an instance. */
final class QueueMerge {
  /** The entries of so many records stay in the nearest cache from the first step to the last. */
  private static final int LOT = 1024;

  /** A queue with a record for so many entries reaches most of its table's memory. */
  private static final int ENTRIES_PER_RECORD = 4;

  private final List<Lane> lanes;
  private final List<HeapTallies> tallies;
  private final int width;

  /** The entry of each record of a lot. */
  private final int[] places = new int[LOT];

  /** The records of a lot that a step has left over. */
  private final int[] left = new int[LOT];

  private long[] records = {};
  private int first;
  private int count;

  QueueMerge(FoldLayout layout) {
    lanes = layout.lanes();
    tallies = lanes.stream().map(lane -> new HeapTallies(lane.aggregate())).toList();
    width = layout.recordWidth();
  }

  /** Empties a queue, and returns the bytes that its table has grown by. */
  long merge(Queues queues, int index, FoldTable table) {
    records = queues.records();
    int end = queues.end(index);
    synchronized (table) {
      long before = table.bytes();
      if (ENTRIES_PER_RECORD * (end - queues.start(index)) / width > table.count()) {
        table.warm();
      }
      for (first = queues.start(index); first < end; first += count * width) {
        count = Math.min(LOT, (end - first) / width);
        mergeLot(queues, queues.heap(index), table);
      }
      queues.clear(index);
      return table.bytes() - before;
    }
  }

  private void mergeLot(Queues queues, ByteHeap heap, FoldTable table) {
    guess(table);
    findOthers(table, listWrongGuesses(table.entries()));
    if (heap.used() > 0) {
      confirmLong(queues, heap, table);
    }
    keepLastRanks(table.entries());
    for (int i = 0; i < lanes.size(); i++) {
      Lane lane = lanes.get(i);
      if (lane.value() != FoldLayout.NONE) {
        addHardValues(lane, tallies.get(i), heap, table, addValues(lane, table));
      }
      if (lane.count() != FoldLayout.NONE) {
        addCounts(lane, table.entries());
      }
    }
  }

  private int record(int index) {
    return first + index * width;
  }

  private void guess(FoldTable table) {
    for (int i = 0; i < count; i++) {
      places[i] = table.guess(records[record(i)]);
    }
  }

  private int listWrongGuesses(long[] entries) {
    int wrong = 0;
    for (int i = 0; i < count; i++) {
      long difference = entries[places[i]] ^ records[record(i)];
      left[wrong] = i;
      wrong += (int) ((difference | -difference) >>> (Long.SIZE - 1));
    }
    return wrong;
  }

  private void findOthers(FoldTable table, int others) {
    for (int i = 0; i < others; i++) {
      places[left[i]] = table.entryOf(records[record(left[i])]);
    }
  }

  private void confirmLong(Queues queues, ByteHeap heap, FoldTable table) {
    for (int i = 0; i < count; i++) {
      if (Identities.isLong(records[record(i)])) {
        places[i] = table.confirm(places[i], heap, queues.identity(record(i)));
      }
    }
  }

  private void keepLastRanks(long[] entries) {
    for (int i = 0; i < count; i++) {
      int at = places[i] + FoldLayout.RANK;
      entries[at] = Math.max(entries[at], records[record(i) + FoldLayout.RANK]);
    }
  }

  /** Returns how many records it has left over. */
  private int addValues(Lane lane, FoldTable table) {
    var codes = new TallyCodes(lane.aggregate().statistic());
    long[] entries = table.entries();
    int hard = 0;
    for (int i = 0; i < count; i++) {
      int at = places[i] + lane.value();
      long total = codes.plus(entries[at], records[record(i) + lane.share()]);
      if (total == TallyCodes.UNFIT) {
        left[hard++] = i;
      } else {
        entries[at] = total;
      }
    }
    return hard;
  }

  private void addHardValues(Lane lane, HeapTallies own, ByteHeap heap, FoldTable table, int hard) {
    long[] entries = table.entries();
    for (int i = 0; i < hard; i++) {
      int at = places[left[i]] + lane.value();
      long share = records[record(left[i]) + lane.share()];
      entries[at] = own.merge(entries[at], table.heap(), share, heap);
    }
  }

  private void addCounts(Lane lane, long[] entries) {
    for (int i = 0; i < count; i++) {
      boolean counts =
          lane.share() == FoldLayout.NONE || TallyCodes.counts(records[record(i) + lane.share()]);
      entries[places[i] + lane.count()] += counts ? 1 : 0;
    }
  }
}
