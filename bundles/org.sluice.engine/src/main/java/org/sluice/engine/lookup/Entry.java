package org.sluice.engine.lookup;

import java.util.Arrays;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.sort.Payload;

/** One stored entry, whose cells lie end to end as a sort's {@link Payload} does. */
public final class Entry {
  private final int firstValue;
  private final int cells;
  private final Texts cell = new Texts();
  private final Texts[] oneCell = {cell};
  private byte[] data = {};
  private int start;

  Entry(EntryLayout layout) {
    firstValue = layout.firstValue();
    cells = layout.cells();
    cell.reset(1);
  }

  /** A value by its index from 0, as in {@link #cell}. */
  public Texts value(int index) {
    return cell(firstValue + index);
  }

  /** A cell of the {@link EntryLayout}, in row 0 of a column that the next call reuses. */
  public Texts cell(int index) {
    walk(index + 1);
    return cell;
  }

  /** Compares a cell with a row's value, by their bytes. */
  public int compare(int index, Texts other, int row) {
    walk(index + 1);
    return Arrays.compareUnsigned(
        data, cell.start(0), cell.end(0), other.data(), other.start(row), other.end(row));
  }

  Entry at(byte[] buffer, int offset) {
    data = buffer;
    start = offset;
    return this;
  }

  void copy(int value, Texts out, int row) {
    Payload.copy(data, start, firstValue + value, out, row);
  }

  /** Where the next entry starts. */
  int end() {
    return walk(cells);
  }

  /** The entry's bytes, with slack. */
  byte[] copy() {
    return Arrays.copyOfRange(data, start, end() + Bytes.SLACK);
  }

  /** Points row 0 of each column at its cell. */
  void spread(Texts[] columns) {
    for (Texts column : columns) {
      column.reset(1);
    }
    Payload.view(data, start, columns, 0);
  }

  private int walk(int count) {
    int at = start;
    for (int i = 0; i < count; i++) {
      at = Payload.view(data, at, oneCell, 0);
    }
    return at;
  }
}
