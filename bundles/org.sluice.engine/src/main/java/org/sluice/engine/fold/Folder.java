package org.sluice.engine.fold;

import java.util.Arrays;
import java.util.List;
import org.sluice.engine.aggregate.ShareCodes;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;
import org.sluice.engine.sort.Payload;

/** One thread's way into a fold. */
public final class Folder {
  private final Fold fold;
  private final Batch batch;
  private final Texts[] identifying;
  private final List<Part> parts;
  private final RecordQueue[] queues = new RecordQueue[Fold.TABLES];
  private final QueueMerge merge;
  private final long[][] codes;
  private long[] hashes = {};
  private int[] rooms = {};

  /**
   * An aggregate's shares.
   *
   * @param rows those that the aggregate's section has passed; if it may drop any, an identifying
   *     column tells which
   */
  public record Part(ShareCodes shares, Rows rows) {}

  Folder(Fold fold, Batch batch, List<Texts> identifying, List<Part> parts) {
    this.fold = fold;
    this.batch = batch;
    this.identifying = identifying.toArray(new Texts[0]);
    this.parts = List.copyOf(parts);
    Arrays.setAll(queues, _ -> new RecordQueue(parts.size()));
    merge = new QueueMerge(parts.stream().map(Part::shares).toArray(ShareCodes[]::new));
    codes = new long[parts.size()][0];
  }

  public void add(Rows live) {
    if (hashes.length < batch.size()) {
      hashes = new long[Vector.capacityFor(batch.size())];
      rooms = new int[hashes.length];
      Arrays.setAll(codes, _ -> new long[hashes.length]);
    }
    Arrays.fill(hashes, 0, batch.size(), 0);
    Arrays.fill(rooms, 0, batch.size(), identifying.length * Payload.LONGEST_LENGTH);
    for (Texts column : identifying) {
      hash(column, live);
    }
    boolean mayWait = encodeShares();
    enqueue(live);
    flush(mayWait ? fold.queueBytes() : 1);
  }

  /** Merges the queues that hold at least so many bytes. */
  void flush(int leastBytes) {
    for (int table = 0; table < queues.length; table++) {
      if (queues[table].end() >= leastBytes) {
        merge.merge(queues[table], fold.table(table));
      }
    }
  }

  private void hash(Texts column, Rows live) {
    for (int i = 0; i < live.count(); i++) {
      int row = live.get(i);
      hashes[row] = Bytes.hash(column.data(), column.start(row), column.end(row), hashes[row]);
      rooms[row] += column.length(row);
    }
  }

  /** Says whether the codes stay good after this batch. */
  private boolean encodeShares() {
    boolean lasting = true;
    for (int i = 0; i < codes.length; i++) {
      Part part = parts.get(i);
      if (part.rows().count() < batch.size()) {
        Arrays.fill(codes[i], 0, batch.size(), QueueMerge.DROPPED);
      }
      lasting &= part.shares().encode(part.rows(), codes[i]);
    }
    return lasting;
  }

  /** A hash's highest bits choose the table, and the next ones serve in it. */
  private void enqueue(Rows live) {
    for (int i = 0; i < live.count(); i++) {
      int row = live.get(i);
      int hash = (int) (hashes[row] >>> (Integer.SIZE - Fold.TABLE_BITS)) | 1;
      queues[(int) (hashes[row] >>> (Long.SIZE - Fold.TABLE_BITS))].add(
          Batch.rankOf(batch.origin(row)), hash, codes, identifying, row, rooms[row]);
    }
  }
}
