package org.sluice.engine.batch;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** Some of a batch's rows, in rising order. */
public final class Rows {
  private int[] rows = {};
  private int count;

  public int count() {
    return count;
  }

  public int get(int index) {
    return rows[index];
  }

  /** The row after the last of these. */
  public int reach() {
    return count == 0 ? 0 : rows[count - 1] + 1;
  }

  /** Empties the selection, to take up to so many rows. */
  public Rows clear(int capacity) {
    if (rows.length < capacity) {
      rows = new int[Vector.capacityFor(capacity)];
    }
    count = 0;
    return this;
  }

  public void add(int row) {
    rows[count++] = row;
  }

  /** Selects every row of a batch. */
  public Rows all(int size) {
    clear(size);
    for (int row = 0; row < size; row++) {
      rows[row] = row;
    }
    count = size;
    return this;
  }

  public Rows copy(Rows other) {
    return copy(other.rows, 0, other.count);
  }

  /** Selects the rows in a stretch of an array, in which they rise. */
  public Rows copy(int[] others, int from, int to) {
    clear(to - from);
    System.arraycopy(others, from, rows, 0, to - from);
    count = to - from;
    return this;
  }

  /** Selects those of some rows, which may be these, whose flag has the wanted value. */
  public Rows where(Rows among, Flags flags, boolean wanted) {
    int candidates = among.count;
    clear(candidates);
    int kept = 0;
    for (int i = 0; i < candidates; i++) {
      int row = among.rows[i];
      rows[kept] = row;
      kept += flags.get(row) == wanted ? 1 : 0;
    }
    count = kept;
    return this;
  }

  public boolean isSameAs(Rows other) {
    return Arrays.equals(rows, 0, count, other.rows, 0, other.count);
  }

  public void forEach(IntConsumer action) {
    for (int i = 0; i < count; i++) {
      action.accept(rows[i]);
    }
  }

  public boolean any(IntPredicate test) {
    for (int i = 0; i < count; i++) {
      if (test.test(rows[i])) {
        return true;
      }
    }
    return false;
  }

  /** Keeps the rows from one index to before another. */
  public void slice(int from, int to) {
    System.arraycopy(rows, from, rows, 0, to - from);
    count = to - from;
  }

  /** How many of the rows lie before the given one. */
  public int countBefore(int row) {
    int found = Arrays.binarySearch(rows, 0, count, row);
    return found < 0 ? -found - 1 : found;
  }
}
