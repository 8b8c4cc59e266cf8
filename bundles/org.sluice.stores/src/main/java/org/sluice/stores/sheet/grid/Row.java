package org.sluice.stores.sheet.grid;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a row that hold something.
 *
 * @param index from 0
 * @param cells from left to right; the list is not copied
 */
public record Row(int index, List<Cell> cells) {
  /** What a cell's objects take. */
  private static final int CELL_BYTES = 64;

  public Row {
    for (int i = 1; i < cells.size(); i++) {
      if (cells.get(i).column() < cells.get(i - 1).column()) {
        cells = cells.stream().sorted(Comparator.comparingInt(Cell::column)).toList();
        break;
      }
    }
  }

  public @Nullable Cell at(int column) {
    int low = 0;
    int high = Math.min(column, cells.size() - 1);
    // The first guess is right unless there is an empty cell to the left.
    for (int guess = high; low <= high; guess = (low + high) >>> 1) {
      Cell cell = cells.get(guess);
      if (cell.column() == column) {
        return cell;
      } else if (cell.column() < column) {
        low = guess + 1;
      } else {
        high = guess - 1;
      }
    }
    return null;
  }

  public boolean isBlankIn(Range range) {
    for (Cell cell : cells) {
      if (range.hasColumn(cell.column()) && !cell.isBlank()) {
        return false;
      }
    }
    return true;
  }

  /** About so many bytes of memory. */
  public long size() {
    long size = 0;
    for (Cell cell : cells) {
      size += CELL_BYTES + cell.text().length();
    }
    return size;
  }
}
