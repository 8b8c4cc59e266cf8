package org.sluice.engine.aggregate;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;
import org.sluice.engine.work.Blob;

/**
 * The groups that end in one batch, as a batch of their own. A group has the row of the record that
 * starts the next one, and the columns of its own last record.
 */
public final class Groups {
  private static final int IN_EARLIER_BATCH = -1;

  private final Batch records;
  private final Columns upstream;
  private final Batch batch = new Batch();
  private final Map<Integer, Copy> copies = new HashMap<>();
  private int[] lastRows = {};
  private int lastRow;
  private Standing.@Nullable Last earlier;

  private record Copy(Texts from, Texts to) {}

  Groups(Batch records, Columns upstream) {
    this.records = records;
    this.upstream = upstream;
  }

  public Batch batch() {
    return batch;
  }

  Texts column(int id) {
    return copies.computeIfAbsent(id, _ -> new Copy(upstream.column(id), new Texts())).to();
  }

  void begin(int size, Standing standing) {
    if (lastRows.length < size) {
      lastRows = new int[Vector.capacityFor(size)];
    }
    batch.rows().clear(size);
    earlier = standing.last;
    lastRow = IN_EARLIER_BATCH;
  }

  /** Adds a record to the open group. */
  void add(int row) {
    lastRow = row;
  }

  /** Whether the open group has a record. */
  boolean isOpen() {
    return lastRow != IN_EARLIER_BATCH || (earlier != null && batch.rows().count() == 0);
  }

  void endBefore(int row) {
    lastRows[row] = lastRow;
    batch.rows().add(row);
    lastRow = IN_EARLIER_BATCH;
  }

  /** The last record of the group that is still open, for later batches. */
  Standing.@Nullable Last open() {
    if (lastRow == IN_EARLIER_BATCH) {
      return isOpen() ? earlier : null;
    }
    var columns = new HashMap<Integer, Blob>();
    copies.forEach(
        (id, copy) -> {
          if (!copy.from().isNull(lastRow)) {
            columns.put(id, new Blob(copy.from().bytes(lastRow)));
          }
        });
    return new Standing.Last(records.origin(lastRow), columns);
  }

  /** Fills the batch. This needs no turn, unlike finding the groups. */
  void fill(int size) {
    Rows rows = batch.rows();
    batch.reset(size);
    for (int i = 0; i < rows.count(); i++) {
      int last = lastRows[rows.get(i)];
      long origin =
          last != IN_EARLIER_BATCH ? records.origin(last) : earlier == null ? 0 : earlier.origin();
      while (batch.size() <= rows.get(i)) {
        batch.add(origin);
      }
    }
    copies.forEach((id, copy) -> fill(id, copy.from(), copy.to(), size));
  }

  private void fill(int id, Texts from, Texts to, int size) {
    Rows rows = batch.rows();
    to.reset(size);
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      int last = lastRows[row];
      Blob saved = last == IN_EARLIER_BATCH && earlier != null ? earlier.columns().get(id) : null;
      if (saved != null) {
        to.put(row, saved.bytes());
      } else if (last == IN_EARLIER_BATCH || from.isNull(last)) {
        to.setNull(row);
      } else {
        to.put(row, from.data(), from.start(last), from.end(last));
      }
    }
  }
}
