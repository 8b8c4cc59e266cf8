package org.sluice.engine.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Frames;
import org.sluice.engine.batch.Repertoire;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.delimited.CellGrid;
import org.sluice.engine.delimited.CellScanner;
import org.sluice.engine.delimited.Dialect;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.TextFormat;

/** Takes the cells that a job uses from each scanned record into their columns. */
final class CellColumns {
  private final Texts[] columns;

  /** For each column, its cells with no more frames than they need. */
  private final Texts[] quoted;

  private final int[] cells;
  private final byte[] nullText;
  private final boolean[] hadFrame;
  private final Dialect dialect;

  /** What a cell without a frame is made of, in a grid that says so. */
  private final Repertoire bare;

  /** The same wherever it was found; null if the dialect does not tell. */
  private final @Nullable Repertoire unframed;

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
    this.quoted = Stream.generate(Texts::new).limit(columns.length).toArray(Texts[]::new);
    this.nullText = format.nullText().getBytes(UTF_8);
    this.hadFrame = new boolean[columns.length];
    this.dialect = dialect;
    this.bare = Repertoire.allBut(dialect.separator() + dialect.frames().getLast() + "\r\n");
    boolean simple = dialect.lineEnd() == '\n' && dialect.separator().getBytes(UTF_8).length == 1;
    this.unframed = simple ? Repertoire.allBut(dialect.separator() + "\n") : null;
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
        takeFramed(
            scanner.start(cell),
            scanner.end(cell),
            scanner.holdsFrame(cell),
            columns[i],
            row,
            chunk);
      } else {
        columns[i].set(row, scanner.start(cell), scanner.end(cell));
      }
    }
  }

  /** Takes the cells of all a chunk's records. */
  void take(CellGrid grid, Chunk chunk) {
    for (int i = 0; i < columns.length; i++) {
      take(grid, cells[i], chunk, columns[i]);
      hadFrame[i] = grid.hasFrames() && unframe(grid, columns[i], quoted[i], chunk);
      if (grid.areBareCellsPlain() && !hadFrame[i]) {
        columns[i].markMadeOf(bare);
      } else if (grid.areBareCellsPlain() && dialect.frames().getLast().equals("\"")) {
        columns[i].markQuotedAs(quoted[i], dialect.separator());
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

  /**
   * Takes the frames off a column's cells, and says whether any had one. The other column keeps
   * those that are needed.
   */
  private boolean unframe(CellGrid grid, Texts column, Texts framed, Chunk chunk) {
    byte frame = (byte) dialect.frames().getLast().charAt(0);
    int first = 0;
    while (first < grid.records() && !isFramed(column, first, frame, chunk)) {
      first++;
    }
    if (first == grid.records()) {
      return false;
    }
    framed.reset(grid.records());
    framed.share(grid.records(), column);
    for (int row = first; row < grid.records(); row++) {
      if (isFramed(column, row, frame, chunk)) {
        int start = column.start(row);
        int end = column.end(row);
        int needless = grid.needsFrames(start, end) ? 0 : 1;
        framed.set(row, start + needless, end - needless);
        takeFramed(start, end, grid.holdsFrame(start, end), column, row, chunk);
      }
    }
    return true;
  }

  private static boolean isFramed(Texts column, int row, byte frame, Chunk chunk) {
    return chunk.data[column.start(row)] == frame && !column.isNull(row);
  }

  /** Points the columns at the chunk, once all its records are taken. */
  void finish(Chunk chunk) {
    for (int i = 0; i < columns.length; i++) {
      columns[i].view(chunk.data);
      quoted[i].view(chunk.data);
      if (!hadFrame[i] && columns[i].repertoire() == null) {
        columns[i].markMadeOf(unframed);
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
  private static void takeFramed(
      int start, int end, boolean holdsFrame, Texts column, int row, Chunk chunk) {
    if (holdsFrame) {
      int copy = chunk.takeSpare(end - start);
      column.set(row, copy, Frames.copyUnframed(chunk.data, start, end, chunk.data, copy));
    } else {
      column.set(row, start + 1, end - 1);
    }
  }
}
