package org.sluice.engine.fold;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.sluice.engine.aggregate.Shares;
import org.sluice.engine.aggregate.TallyCodes;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.ByteHeap;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;

/** One thread's way from an input into a fold. */
public final class Folder {
  private final Backlog backlog;
  private final Batch batch;
  private final Identities identities;
  private final List<Column> columns = new ArrayList<>();

  /**
   * An aggregate's shares.
   *
   * @param rows those that the aggregate's section has passed; if it may drop any, an identifying
   *     column tells which
   */
  public record Part(Shares shares, Rows rows) {}

  /** The codes of a part's shares, and their place in a queued record. */
  private static final class Column {
    private final Part part;
    private final int lane;
    private final ByteHeap heap = new ByteHeap();
    private long[] codes = {};

    Column(Part part, int lane) {
      this.part = part;
      this.lane = lane;
    }

    void encode(int rows) {
      if (codes.length < rows) {
        codes = new long[Vector.capacityFor(rows)];
      }
      if (part.rows().count() < rows) {
        Arrays.fill(codes, 0, rows, TallyCodes.NOTHING);
      }
      heap.clear();
      part.shares().encode(part.rows(), codes, heap);
    }
  }

  Folder(
      FoldLayout layout, Backlog backlog, Batch batch, List<Texts> identifying, List<Part> parts) {
    this.backlog = backlog;
    this.batch = batch;
    identities = new Identities(identifying.toArray(new Texts[0]));
    for (int i = 0; i < parts.size(); i++) {
      int lane = layout.lanes().get(i).share();
      if (lane != FoldLayout.NONE) {
        columns.add(new Column(parts.get(i), lane));
      }
    }
  }

  public void add(Rows live) {
    Queues queues = backlog.queues();
    identities.take(live);
    for (Column column : columns) {
      column.encode(batch.size());
    }
    for (int from = 0; from < live.count(); ) {
      int to = queues.add(live, from, identities, batch);
      for (Column column : columns) {
        queues.addShares(live, from, to, column.codes, column.heap, column.lane);
      }
      if (to < live.count()) {
        backlog.merge(Fold.tableOf(identities.word(live.get(to))));
      }
      from = to;
    }
    backlog.mergeHeavy();
  }
}
