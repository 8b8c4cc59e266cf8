package org.sluice.engine.fold;

import org.sluice.engine.aggregate.ShareCodes;
import org.sluice.engine.aggregate.Tally;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.sort.Payload;

/** Adds queued records to the entries of their table. One thread at a time uses an instance. */
final class QueueMerge {
  /** The code of a record that the aggregate's section has dropped, whose tally is NULL. */
  static final long DROPPED = Long.MIN_VALUE | ShareCodes.NOTHING;

  /** What so many records have fetched is still in the nearest cache when it is used. */
  private static final int LOT = 128;

  private final ShareCodes[] shares;
  private final int[] records = new int[LOT + 1];
  private final int[] hashes = new int[LOT];
  private final int[] places = new int[LOT];

  /** The records of a lot that are left over, and how many aggregates have each one's share. */
  private final int[] missing = new int[LOT];

  private final int[] added = new int[LOT];
  private byte[] entry = Bytes.allocate(0);

  QueueMerge(ShareCodes[] shares) {
    this.shares = shares;
  }

  /** Empties the queue. */
  void merge(RecordQueue queue, FoldTable table) {
    synchronized (table) {
      for (int next = 0; next < queue.end(); ) {
        int count = takeLot(queue, next);
        table.guess(hashes, count, places);
        addMissing(queue, table, addKnown(queue, table, count));
        next = records[count];
      }
    }
    queue.clear();
  }

  private int takeLot(RecordQueue queue, int from) {
    int count = 0;
    int record = from;
    for (; count < LOT && record < queue.end(); record = queue.next(record)) {
      records[count] = record;
      hashes[count++] = queue.hash(record);
    }
    records[count] = record;
    return count;
  }

  /** Returns how many records are left over. */
  private int addKnown(RecordQueue queue, FoldTable table, int count) {
    int left = 0;
    for (int i = 0; i < count; i++) {
      int place = places[i];
      boolean known = place != FoldTable.NONE && table.holds(place, queue, records[i]);
      int done = known ? addToEntry(queue, records[i], table, place, 0) : 0;
      missing[left] = records[i];
      added[left] = done;
      left += done < shares.length ? 1 : 0;
    }
    return left;
  }

  private void addMissing(RecordQueue queue, FoldTable table, int count) {
    for (int i = 0; i < count; i++) {
      int record = missing[i];
      int slot = table.slotOf(queue, record);
      int place = table.placeIn(slot);
      int done =
          place == FoldTable.NONE ? added[i] : addToEntry(queue, record, table, place, added[i]);
      if (done < shares.length) {
        int size = writeEntry(queue, record, done);
        table.add(slot, queue.hash(record), entry, size);
      }
    }
  }

  /** Adds a record's shares from one on, and returns the first that the entry could not take. */
  private int addToEntry(RecordQueue queue, int record, FoldTable table, int place, int first) {
    byte[] data = table.data(place);
    int rankAt = FoldTable.offset(place) + FoldTable.RANK_AT;
    Bytes.putWord(data, rankAt, Math.max(Bytes.word(data, rankAt), queue.rank(record)));
    int at = rankAt + Long.BYTES + queue.identityLength(record);
    for (int i = 0; i < shares.length; i++) {
      int end = Payload.valueEnd(data, at);
      long code = queue.code(record, i);
      if (i >= first
          && code != DROPPED
          && !shares[i].addTo(data, Payload.valueStart(data, at), end, code)) {
        return i;
      }
      at = end;
    }
    return shares.length;
  }

  /** Writes the entry of a record's shares from one on, and returns its size. */
  private int writeEntry(RecordQueue queue, int record, int first) {
    int length = queue.identityLength(record);
    entry = Bytes.grow(entry, (long) FoldTable.IDENTITY_AT + length + shares.length);
    Bytes.putWord(entry, Payload.putLength(entry, 0, Long.BYTES), queue.rank(record));
    int at =
        Bytes.copy(queue.data(), queue.identityStart(record), length, entry, FoldTable.IDENTITY_AT);
    for (int i = 0; i < shares.length; i++) {
      long code = queue.code(record, i);
      at =
          code == DROPPED
              ? Payload.putNull(entry, at)
              : writeTally(shares[i].decode(i < first ? ShareCodes.NOTHING : code), at);
    }
    return at;
  }

  private int writeTally(Tally tally, int at) {
    int size = tally.size();
    entry = Bytes.grow(entry, (long) at + Payload.LONGEST_LENGTH + size + shares.length);
    int start = Payload.putLength(entry, at, size);
    tally.write(entry, start);
    return start + size;
  }
}
