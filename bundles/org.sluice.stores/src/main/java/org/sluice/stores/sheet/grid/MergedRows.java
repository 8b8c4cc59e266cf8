package org.sluice.stores.sheet.grid;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A sheet's rows, in which the value of a merged cell stands in each row that it spans. */
public final class MergedRows implements Book.Rows {
  private final Book.Rows rows;
  private final Deque<Range> ahead = new ArrayDeque<>();
  private final List<Spread> spreading = new ArrayList<>();

  private record Spread(Cell cell, int lastRow) {}

  public MergedRows(Book.Rows rows, List<Range> merges) {
    merges.stream().sorted(Comparator.comparingInt(Range::firstRow)).forEach(ahead::add);
    this.rows = rows;
  }

  /** A row that has nothing of its own only makes its neighbour taller, and stays empty. */
  @Override
  public @Nullable Row next() {
    Row row = rows.next();
    if (row == null || (ahead.isEmpty() && spreading.isEmpty())) {
      return row;
    }
    spreading.removeIf(spread -> spread.lastRow() < row.index());
    Row filled = spreading.isEmpty() || row.isBlankIn(Range.SHEET) ? row : filled(row);
    while (!ahead.isEmpty() && ahead.getFirst().firstRow() <= row.index()) {
      Range merge = ahead.remove();
      Cell cell = merge.firstRow() == row.index() ? row.at(merge.firstColumn()) : null;
      if (cell != null && spreading.size() < Range.COLUMNS) {
        spreading.add(new Spread(cell, merge.lastRow()));
      }
    }
    return filled;
  }

  @Override
  public void close() {
    rows.close();
  }

  private Row filled(Row row) {
    var cells = new TreeMap<Integer, Cell>();
    row.cells().forEach(cell -> cells.put(cell.column(), cell));
    spreading.forEach(spread -> cells.put(spread.cell().column(), spread.cell()));
    return new Row(row.index(), List.copyOf(cells.values()));
  }
}
