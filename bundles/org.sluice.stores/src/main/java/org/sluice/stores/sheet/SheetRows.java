package org.sluice.stores.sheet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.delimited.HeaderRules;
import org.sluice.stores.sheet.grid.Book;
import org.sluice.stores.sheet.grid.Cell;
import org.sluice.stores.sheet.grid.DateSystem;
import org.sluice.stores.sheet.grid.MergedRows;
import org.sluice.stores.sheet.grid.Range;
import org.sluice.stores.sheet.grid.Row;

/** The rows of a range that are not empty. The first can be looked at before they are taken. */
final class SheetRows implements AutoCloseable {
  private static final int HEAD_ROWS = 2 * HeaderRules.LINES;
  private static final long HEAD_BYTES = 8 << 20;

  private final Book.Sheet sheet;
  private final Range range;
  private final DateSystem dates;
  private final List<Range> merges;
  private final Book.Rows rows;
  private final Deque<Row> head = new ArrayDeque<>();
  private int firstRow;
  private boolean ended;

  SheetRows(Book book, Book.Sheet sheet, Range range) {
    this.sheet = sheet;
    this.range = range;
    this.dates = book.dateSystem();
    this.merges = book.merges(sheet);
    this.rows = new MergedRows(book.rows(sheet), merges);
    this.firstRow = range.firstRow();
    long size = 0;
    while (head.size() < HEAD_ROWS && size < HEAD_BYTES) {
      Row row = read();
      if (row == null) {
        break;
      }
      head.add(row);
      size += row.size();
    }
  }

  /** A row as text, from some column on. */
  record Line(int index, List<String> cells) implements HeaderRules.Candidate {}

  Book.Sheet sheet() {
    return sheet;
  }

  Range range() {
    return range;
  }

  boolean isEmpty() {
    return head.isEmpty();
  }

  /** The leftmost column in which the first rows have something, titles aside. */
  int firstFilledColumn() {
    int leftmost =
        tableLines().stream()
            .mapToInt(line -> (int) line.cells().stream().takeWhile(String::isEmpty).count())
            .min()
            .orElse(0);
    return range.firstColumn() + leftmost;
  }

  /**
   * The first rows without the titles, which fill no more than half as many cells as the fullest.
   */
  List<Line> tableLines() {
    List<Line> lines = lines(range.firstColumn());
    return lines.stream().filter(isInTable(lines)).toList();
  }

  /** The first rows. All but the titles are as wide as the table. */
  List<Line> lines(int firstColumn) {
    List<Line> lines = head.stream().map(row -> line(row, range.fromColumn(firstColumn))).toList();
    int width = lines.stream().mapToInt(line -> line.cells().size()).max().orElse(0);
    Predicate<Line> inTable = isInTable(lines);
    return lines.stream().map(line -> inTable.test(line) ? widened(line, width) : line).toList();
  }

  /** The first rows with only their text cells, from the sheet's first column on. */
  List<Line> texts() {
    return head.stream()
        .map(
            row ->
                new Row(
                    row.index(),
                    row.cells().stream()
                        .filter(cell -> cell.content() == Cell.Content.TEXT)
                        .toList()))
        .map(row -> line(row, Range.SHEET))
        .toList();
  }

  /** Drops a header, the rows above it, and those into which its cells are merged. */
  void skipThrough(int header) {
    int last =
        merges.stream()
            .filter(merge -> merge.firstRow() == header && range.hasColumn(merge.firstColumn()))
            .mapToInt(Range::lastRow)
            .max()
            .orElse(header);
    firstRow = last + 1;
    head.removeIf(row -> row.index() <= last);
  }

  /** Null at the end. */
  @Nullable Row next() {
    return head.isEmpty() ? read() : head.remove();
  }

  @Override
  public void close() {
    rows.close();
  }

  private @Nullable Row read() {
    while (!ended) {
      Row row = rows.next();
      if (row == null || row.index() > range.lastRow()) {
        ended = true;
      } else if (row.index() >= firstRow && !row.isBlankIn(range)) {
        return row;
      }
    }
    return null;
  }

  private Line line(Row row, Range within) {
    var texts = new ArrayList<String>();
    for (Cell cell : row.cells()) {
      int index = cell.column() - within.firstColumn();
      if (within.hasColumn(cell.column()) && !cell.isBlank() && index >= texts.size()) {
        texts.addAll(Collections.nCopies(index - texts.size(), ""));
        texts.add(CellReader.plainText(cell, dates));
      }
    }
    return new Line(row.index(), texts);
  }

  private static Predicate<Line> isInTable(List<Line> lines) {
    int fullest = lines.stream().mapToInt(Line::filledCells).max().orElse(0);
    return line -> 2 * line.filledCells() > fullest;
  }

  private static Line widened(Line line, int width) {
    var cells = new ArrayList<>(line.cells());
    cells.addAll(Collections.nCopies(width - cells.size(), ""));
    return new Line(line.index(), cells);
  }
}
