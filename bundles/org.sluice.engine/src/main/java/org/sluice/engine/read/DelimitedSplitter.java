package org.sluice.engine.read;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.delimited.CellGrid;
import org.sluice.engine.delimited.CellScanner;
import org.sluice.engine.delimited.CsvShape;
import org.sluice.engine.delimited.Dialect;
import org.sluice.engine.plan.Field;

/** Splits delimited text and CSV into records and their cells, in one pass. */
final class DelimitedSplitter implements Splitter {
  private final InputFile file;
  private final Records records;
  private final Dialect dialect;
  private final CellColumns columns;
  private final CellScanner scanner;
  private final CellGrid grid;
  private final @Nullable CleanLines cleanLines;

  /** The cells that each CSV record must have; 0 for other text. */
  private final int width;

  private final int mostRows;
  private final boolean needsSeparator;
  private final boolean skipsEmptyLines;

  DelimitedSplitter(InputFile file, Dialect dialect, InputFiles input, Records records) {
    this.file = file;
    this.records = records;
    this.dialect = dialect;
    CsvShape csv = file.csv();
    List<Field> fields = input.fields().main();
    List<Integer> cells = csv == null ? CellColumns.declaredCells(fields) : csv.cells();
    columns = new CellColumns(records, fields, cells, dialect, input.input().format());
    width = csv == null ? 0 : csv.headings().size();
    scanner = new CellScanner(dialect, Math.max(width, columns.cellsNeeded()), csv != null);
    grid = new CellGrid(dialect);
    cleanLines =
        csv != null && records.isWanted(Columns.LINE)
            ? CleanLines.whereNeeded(csv, StoredFields.places(fields))
            : null;
    mostRows = input.reading().limits().batchRows() + (int) input.input().skipLast();
    needsSeparator = csv == null && input.fields().reachesSecondPosition();
    skipsEmptyLines = csv == null ? needsSeparator || input.fields().count() > 1 : width > 1;
  }

  @Override
  public void split(Chunk chunk) {
    records.reset(Math.min(chunk.lines, mostRows));
    chunk.clearSpare();
    if (isGrid(chunk)) {
      takeGrid(chunk);
      return;
    }
    scanner.open(chunk.data, chunk.start, chunk.end);
    long line = chunk.firstLine;
    int start = chunk.start;
    while (start < chunk.end && records.batch.size() < mostRows) {
      CellScanner.Outcome outcome = scanner.scan(start);
      if (outcome == CellScanner.Outcome.UNCLOSED_FRAME && !chunk.last) {
        break;
      }
      if (isEmpty()) {
        records.oddities.add(Oddity.EMPTY_ROWS);
      } else {
        add(chunk, start, line, outcome);
      }
      line += scanner.lines();
      start = scanner.next();
    }
    columns.finish(chunk);
    records.finish(chunk, start, line);
    records.overflowed = start < chunk.end && records.batch.size() == mostRows;
  }

  /** Without a header, a scan may stop early, which is faster if it needs few of the cells. */
  private boolean isGrid(Chunk chunk) {
    return cleanLines == null
        && chunk.lines <= mostRows
        && (width > 0 || 2 * columns.cellsNeeded() >= grid.width())
        && grid.open(chunk.data, chunk.start, chunk.end, chunk.lines)
        && (width > 0 ? grid.width() == width : grid.width() >= columns.cellsNeeded());
  }

  private void takeGrid(Chunk chunk) {
    long origin = Batch.origin(file.index(), chunk.firstLine);
    records.batch.resize(grid.records());
    int start = chunk.start;
    for (int row = 0; row < grid.records(); row++) {
      int next = grid.start(row + 1, 0);
      records.set(row, origin + grid.linesBefore(row), start, grid.contentEnd(next - 1), next);
      start = next;
    }
    columns.take(grid, chunk);
    columns.finish(chunk);
    records.finish(chunk, chunk.end, chunk.firstLine + chunk.lines);
  }

  private boolean isEmpty() {
    return skipsEmptyLines && (width > 0 || scanner.count() == 1) && scanner.isVoid();
  }

  private void add(Chunk chunk, int start, long line, CellScanner.Outcome outcome) {
    int row =
        records.add(Batch.origin(file.index(), line), start, scanner.contentEnd(), scanner.next());
    int count = scanner.count();
    if (outcome != CellScanner.Outcome.WHOLE) {
      records.fault(row, CellColumns.describe(outcome, scanner));
    } else if (width > 0 ? count != width : count == 1 && needsSeparator) {
      records.fault(row, wrongWidth(chunk.data, start));
    } else {
      if (count > 1 && scanner.end(0) == start && scanner.isVoid()) {
        records.oddities.add(Oddity.ROWS_OF_SEPARATORS);
      }
      columns.take(scanner, row, chunk);
      if (cleanLines != null) {
        cleanLines.rebuild(scanner, chunk, records.lines, row);
      }
    }
  }

  private String wrongWidth(byte[] data, int start) {
    int count = scanner.count();
    if (count == 1) {
      return "the line has no separator "
          + BadValue.quote(dialect.separator())
          + (width > 0 ? " between its " + width + " fields" : "")
          + dialect.otherSeparatorIn(data, start, scanner.contentEnd());
    }
    boolean header = requireNonNull(file.csv()).hasHeader();
    return "the row has "
        + count
        + " fields, but "
        + (header ? "the header has " : "most have ")
        + width;
  }
}
