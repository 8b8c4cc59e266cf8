package org.sluice.engine.eval;

import java.util.SortedMap;
import java.util.TreeMap;
import org.sluice.engine.batch.Rows;

/** The first fault of each bad record in a batch. */
public final class Faults {
  private final TreeMap<Integer, Fault> byRow = new TreeMap<>();

  public void add(int row, Fault fault) {
    byRow.putIfAbsent(row, fault);
  }

  public boolean isEmpty() {
    return byRow.isEmpty();
  }

  public SortedMap<Integer, Fault> byRow() {
    return byRow;
  }

  public void clear() {
    byRow.clear();
  }

  /** Forgets the faults of this row and the later ones. */
  public void forgetFrom(int row) {
    byRow.tailMap(row).clear();
  }

  /** Forgets the faults outside a selection that has no gaps. */
  public void keepOnly(Rows rows) {
    forgetFrom(rows.reach());
    if (!isEmpty()) {
      byRow.headMap(rows.get(0)).clear();
    }
  }

  /** Takes the bad records out of a selection. */
  public void removeFrom(Rows rows) {
    if (isEmpty()) {
      return;
    }
    int count = rows.count();
    rows.clear(count);
    for (int i = 0; i < count; i++) {
      int row = rows.get(i);
      if (!byRow.containsKey(row)) {
        rows.add(row);
      }
    }
  }
}
