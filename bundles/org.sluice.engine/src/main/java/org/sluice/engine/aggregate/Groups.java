package org.sluice.engine.aggregate;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Flags;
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
  private static final int NONE = -2;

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
    lastRow = earlier == null ? NONE : IN_EARLIER_BATCH;
  }

  /** Finds the groups of some rows, and lowers the flags that would end one without records. */
  void find(Rows rows, Flags ends, Flags added) {
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      boolean ended = ends.get(row) && isOpen();
      ends.set(row, ended);
      if (ended) {
        endBefore(row);
      }
      lastRow = added.get(row) ? row : lastRow;
    }
  }

  /** Whether the open group has a record. */
  boolean isOpen() {
    return lastRow != NONE;
  }

  void endBefore(int row) {
    lastRows[row] = lastRow;
    batch.rows().add(row);
    lastRow = NONE;
  }

  /** The last record of the group that is still open, for later batches. */
  Standing.@Nullable Last open() {
    if (lastRow < 0) {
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
    batch.resize(size);
    copies.values().forEach(copy -> copy.to().reset(size));
    // Only the first group can lack a record in this batch.
    int first = 0;
    if (rows.count() > 0 && lastRows[rows.get(0)] < 0) {
      fillEarlier(rows.get(first++));
    }
    fillOrigins(rows, first);
    for (Copy copy : copies.values()) {
      fill(rows, first, copy.from(), copy.to());
    }
  }

  private void fillEarlier(int row) {
    batch.setOrigin(row, earlier == null ? 0 : earlier.origin());
    copies.forEach(
        (id, copy) -> {
          Blob saved = earlier == null ? null : earlier.columns().get(id);
          if (saved == null) {
            copy.to().setNull(row);
          } else {
            copy.to().put(row, saved.bytes());
          }
        });
  }

  private void fillOrigins(Rows rows, int first) {
    for (int i = first; i < rows.count(); i++) {
      batch.setOrigin(rows.get(i), records.origin(lastRows[rows.get(i)]));
    }
  }

  private void fill(Rows rows, int first, Texts from, Texts to) {
    for (int i = first; i < rows.count(); i++) {
      int last = lastRows[rows.get(i)];
      if (from.isNull(last)) {
        to.setNull(rows.get(i));
      } else {
        to.put(rows.get(i), from.data(), from.start(last), from.end(last));
      }
    }
  }
}
