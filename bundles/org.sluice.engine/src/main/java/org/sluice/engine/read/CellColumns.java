package org.sluice.engine.read;

import org.sluice.engine.batch.Repertoire;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.delimited.CellGrid;
import org.sluice.engine.delimited.CellScanner;
import org.sluice.engine.delimited.Dialect;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.TextFormat;

/** Takes the cells that a job uses from each scanned record into their columns. */
final class CellColumns {
  private final Texts[] columns;
  private final int[] cells;
  private final byte[] nullText;
  private final boolean[] hadFrame;
  private final Dialect dialect;

  /** What a cell without a frame is made of, in a grid that says so. */
  private final Repertoire bare;

  /** Each of the fields is in the cell of the same index. */
  CellColumns(
      Records records,
      List<Field> fields,
      List<Integer> fieldCells,
      Dialect dialect,
      TextFormat format) {
    this.columns = records.columns(records.wanted(fields));
    this.cells =
        IntStream.range(0, fields.size())
            .filter(i -> records.isWanted(fields.get(i).id()))
            .map(fieldCells::get)
            .toArray();
    this.nullText = format.nullText().getBytes(UTF_8);
    this.hadFrame = new boolean[columns.length];
    this.dialect = dialect;
    this.bare = Repertoire.allBut(dialect.separator() + dialect.frames().getLast() + "\r\n");
  }

  static List<Integer> declaredCells(List<Field> fields) {
    return StoredFields.places(fields).stream().map(place -> place.position() - 1).toList();
  }

  /** How many of a record's cells the scanner must keep. */
  int cellsNeeded() {
    return Arrays.stream(cells).max().orElse(0) + 1;
  }

  /** The message for a record whose frames are faulty. */
  static String describe(CellScanner.Outcome outcome, CellScanner scanner) {
    return outcome == CellScanner.Outcome.UNCLOSED_FRAME
        ? "the quote that opens column " + scanner.count() + " is never closed"
        : "column "
            + scanner.count()
            + " goes on after its closing quote; a quote inside a value must be doubled";
  }

  void take(CellScanner scanner, int row, Chunk chunk) {
    int count = scanner.count();
    for (int i = 0; i < columns.length; i++) {
      int cell = cells[i];
      if (cell >= count || isNull(chunk.data, scanner.start(cell), scanner.end(cell))) {
        columns[i].setNull(row);
      } else if (scanner.isFramed(cell)) {
        hadFrame[i] = true;
        takeFramed(scanner.start(cell), scanner.end(cell), columns[i], row, chunk);
      } else {
        columns[i].set(row, scanner.start(cell), scanner.end(cell));
      }
    }
  }

  /** Takes the cells of all a chunk's records. */
  void take(CellGrid grid, Chunk chunk) {
    for (int i = 0; i < columns.length; i++) {
      take(grid, cells[i], chunk, columns[i]);
      hadFrame[i] = grid.hasFrames() && unframe(columns[i], grid.records(), chunk);
      if (!hadFrame[i] && grid.areBareCellsPlain()) {
        columns[i].markMadeOf(bare);
      }
    }
  }

  private void take(CellGrid grid, int cell, Chunk chunk, Texts column) {
    for (int row = 0; row < grid.records(); row++) {
      int start = grid.start(row, cell);
      int end = grid.end(row, cell);
      if (isNull(chunk.data, start, end)) {
        column.setNull(row);
      } else {
        column.set(row, start, end);
      }
    }
  }

  /** Takes the frames off a column's cells, and says whether any had one. */
  private boolean unframe(Texts column, int rows, Chunk chunk) {
    byte frame = (byte) dialect.frames().getLast().charAt(0);
    boolean any = false;
    for (int row = 0; row < rows; row++) {
      if (chunk.data[column.start(row)] == frame && !column.isNull(row)) {
        takeFramed(column.start(row), column.end(row), column, row, chunk);
        any = true;
      }
    }
    return any;
  }

  /** Points the columns at the chunk, once all its records are taken. */
  void finish(Chunk chunk) {
    for (int i = 0; i < columns.length; i++) {
      columns[i].view(chunk.data);
      if (!hadFrame[i] && dialect.lineEnd() == '\n' && dialect.separator().length() == 1) {
        columns[i].markFreeOf(dialect.separator());
      }
      hadFrame[i] = false;
    }
  }

  private boolean isNull(byte[] data, int start, int end) {
    return start == end
        || (end - start == nullText.length
            && Arrays.equals(data, start, end, nullText, 0, nullText.length));
  }

  /** The range is that of the cell with its frames. */
  private static void takeFramed(int start, int end, Texts column, int row, Chunk chunk) {
    if (Bytes.find(chunk.data, start + 1, end, chunk.data[start]) == end - 1) {
      column.set(row, start + 1, end - 1);
    } else {
      int copy = chunk.takeSpare(end - start);
      column.set(row, copy, Bytes.copyUnframed(chunk.data, start, end, chunk.data, copy));
    }
  }
}
