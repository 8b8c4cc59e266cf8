package org.sluice.stores.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.delimited.HeaderRules;
import org.sluice.engine.delimited.HeaderRules.Presumption;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Input;
import org.sluice.engine.store.ReadRequest;
import org.sluice.stores.sheet.SheetRows.Line;
import org.sluice.stores.sheet.grid.Book;
import org.sluice.stores.sheet.grid.Range;

/** Finds in a book the sheet, the header and the columns that an input means. */
final class TableSearch {
  private final Book book;
  private final ReadRequest request;
  private final String file;
  private final Address.@Nullable Sheet address;
  private final List<Label> labels;
  private final Range range;
  private final Consumer<String> notes;

  /**
   * A table whose header has been taken.
   *
   * @param columns that of each field in the sheet, from 0
   */
  record Table(SheetRows rows, List<Integer> columns, boolean hasHeader) {}

  TableSearch(Book book, ReadRequest request, Consumer<String> notes) {
    this.book = book;
    this.request = request;
    this.file = request.location().name();
    this.address = SheetAddresses.sheetOf(request.location().address());
    this.labels =
        request.columns().stream()
            .map(column -> Label.parse(column.name(), column.field()))
            .toList();
    this.range = SheetAddresses.rangeOf(request.location().address());
    this.notes = notes;
  }

  Table find() {
    SheetRows rows =
        address == null
            ? likeliestSheet()
            : rowsOf(SheetAddresses.find(book, address.name(), file));
    Integer stated = request.headerLine();
    Line named = withEveryName(rows);
    boolean headed =
        stated == null ? address == null || address.header() : stated != Input.NO_HEADER;
    if (!headed && named != null && stated == null) {
      notes.accept(
          file
              + ":"
              + (named.index() + 1)
              + ": this looks like a header, but is read as data; if it is one, put ,HEADER after the sheet's name");
    }
    if (!headed || rows.isEmpty()) {
      return withoutHeader(rows);
    }
    return named == null ? byPosition(rows) : byName(rows, named);
  }

  /** The first visible sheet that has every name; else the first that has anything. */
  private SheetRows likeliestSheet() {
    List<Book.Sheet> visible = book.visibleSheets();
    if (visible.size() == 1) {
      return rowsOf(visible.getFirst());
    }
    Book.Sheet filled = null;
    for (Book.Sheet sheet : visible) {
      SheetRows rows = rowsOf(sheet);
      if (withEveryName(rows) != null) {
        return announced(rows);
      }
      filled = filled == null && !rows.isEmpty() ? sheet : filled;
      rows.close();
    }
    return announced(rowsOf(filled == null ? visible.getFirst() : filled));
  }

  private SheetRows announced(SheetRows rows) {
    notes.accept(
        file
            + ": of its "
            + book.visibleSheets().size()
            + " sheets, "
            + BadValue.quote(rows.sheet().name())
            + " is read");
    return rows;
  }

  private SheetRows rowsOf(Book.Sheet sheet) {
    int first =
        Math.max(range.firstRow(), rules(range.firstColumn(), request.headerLine()).firstIndex());
    return new SheetRows(
        book, sheet, new Range(first, range.lastRow(), range.firstColumn(), range.lastColumn()));
  }

  private @Nullable Line withEveryName(SheetRows rows) {
    Integer stated = request.headerLine();
    return rows.lines(range.firstColumn()).stream()
        .limit(HeaderRules.LINES)
        .filter(line -> stated == null || line.index() == stated - 1)
        .filter(rules(range.firstColumn(), stated)::holdsEveryName)
        .findFirst()
        .orElse(null);
  }

  private Table byName(SheetRows rows, Line header) {
    HeaderRules rules = rules(range.firstColumn(), statedLine(header));
    return table(rows, rules, header, rules.cellsByName(header), range.firstColumn());
  }

  /** Without a range, positions count from the table's own first column. */
  private Table byPosition(SheetRows rows) {
    boolean floating =
        (address == null || address.range() == null)
            && labels.stream().allMatch(label -> label.column() == null);
    int firstColumn = floating ? rows.firstFilledColumn() : range.firstColumn();
    List<Line> lines = rows.lines(firstColumn);
    HeaderRules rules = rules(firstColumn, statedLine(lines.getFirst()));
    Line header = rules.headerAmong(lines);
    if (header == null) {
      rules.explain(null, List.of(), notes);
      return withoutHeader(rows);
    }
    rules.requireColumns(
        header, header.cells().size(), " in sheet " + BadValue.quote(rows.sheet().name()));
    return table(rows, rules, header, rules.declaredCells(), firstColumn);
  }

  /** A range that starts below the top says where its header is. */
  private @Nullable Integer statedLine(Line line) {
    boolean startsRange = line.index() > 0 && line.index() == range.firstRow();
    return request.headerLine() == null && startsRange
        ? Integer.valueOf(line.index() + 1)
        : request.headerLine();
  }

  private Table table(
      SheetRows rows, HeaderRules rules, Line header, List<Integer> cells, int firstColumn) {
    rules.explain(header, cells, notes);
    rows.skipThrough(header.index());
    return new Table(rows, inSheet(cells, firstColumn), true);
  }

  private Table withoutHeader(SheetRows rows) {
    return new Table(
        rows,
        inSheet(rules(range.firstColumn(), null).declaredCells(), range.firstColumn()),
        false);
  }

  private List<Integer> inSheet(List<Integer> cells, int firstColumn) {
    List<Integer> columns = cells.stream().map(cell -> cell + firstColumn).toList();
    for (int i = 0; i < columns.size(); i++) {
      if (!range.hasColumn(columns.get(i))) {
        throw outsideRange(i);
      }
    }
    return columns;
  }

  private HeaderRules rules(int firstColumn, @Nullable Integer line) {
    var columns = new ArrayList<HeaderRules.Column>();
    for (int i = 0; i < labels.size(); i++) {
      ReadRequest.Column field = request.columns().get(i);
      Integer stated = labels.get(i).column();
      if (stated != null && !range.hasColumn(stated)) {
        throw outsideRange(i);
      }
      columns.add(
          new HeaderRules.Column(
              labels.get(i).heading(),
              stated == null ? field.position() : stated - firstColumn + 1,
              field.type()));
    }
    Presumption presumption = address == null ? Presumption.LIKELY : Presumption.CERTAIN;
    return new HeaderRules(
        file,
        columns,
        new HeaderRules.Statements(line, presumption, request.format().nullText(), "SDEF"));
  }

  private JobFailure outsideRange(int field) {
    return new JobFailure(
        file
            + ": the column of field "
            + request.columns().get(field).field()
            + " lies outside the range");
  }
}
