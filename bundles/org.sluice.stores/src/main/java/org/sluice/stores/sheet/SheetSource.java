package org.sluice.stores.sheet;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.delimited.StrayRows;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Input;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.RecordBatch;
import org.sluice.engine.store.RecordSource;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.file.ParsedBatch;
import org.sluice.stores.sheet.grid.Book;
import org.sluice.stores.sheet.grid.Cell;
import org.sluice.stores.sheet.grid.Range;
import org.sluice.stores.sheet.grid.Row;

/** One sheet that is being read. Each record's place is its row's number. */
final class SheetSource implements RecordSource {
  private final ReadRequest request;
  private final Book book;
  private final TableSearch.Table table;
  private final Consumer<String> remarks;
  private final List<SheetRows.Line> firstTexts;
  private @Nullable Row last;
  private boolean ended;
  private long emptyRows;

  SheetSource(ReadRequest request, Resources resources) {
    this.request = request;
    this.remarks = resources::remark;

    this.book = Books.open(request.location().bytes(), request.limits(), resources);
    try {
      this.table = new TableSearch(book, request, resources::note).find();
      this.firstTexts = table.rows().texts();
    } catch (JobFailure failure) {
      book.close();
      throw failure;
    }
  }

  @Override
  public Reader reader(RecordBatch batch) {
    return new ParsedBatch<>(
        request.limits(), this::nextRow, Row::size, new BatchFiller(batch)::fill);
  }

  @Override
  public boolean hasHeader() {
    return table.hasHeader();
  }

  @Override
  public List<String> remarks() {
    return emptyRows == 0
        ? List.of()
        : List.of("empty rows skipped among the records: " + emptyRows);
  }

  @Override
  public List<String> strayRows(Input input) {
    Row row = last;
    boolean totals =
        ended
            && input.skipLast() == 0
            && row != null
            && firstTexts.size() > 1
            && StrayRows.startsWithTotal(row.cells().getFirst().text());
    return Stream.concat(
            StrayRows.misfit(
                request.location().name(), input, hasHeader(), table.columns(), firstTexts)
                .stream(),
            totals ? Stream.of(StrayRows.TOTALS_REMARK) : Stream.empty())
        .toList();
  }

  @Override
  public void close() {
    book.close();
  }

  private @Nullable Row nextRow() {
    Row row = table.rows().next();
    ended = row == null;
    if (row != null) {
      emptyRows += last == null ? 0 : row.index() - last.index() - 1;
      last = row;
    }
    return row;
  }

  /** One thread's way from rows to its batch. */
  private final class BatchFiller {

    private final RecordBatch batch;
    private final List<CellReader> readers;

    BatchFiller(RecordBatch batch) {
      this.batch = batch;
      this.readers =
          request.columns().stream()
              .map(
                  column ->
                      new CellReader(column.type(), request.format().nullText(), book.dateSystem()))
              .toList();
    }

    void fill(List<Row> taken) {

      batch.begin(taken.size());
      taken.forEach(row -> batch.add(row.index() + 1L));
      for (int field = 0; field < readers.size(); field++) {
        Texts values = batch.values(field);
        if (values != null) {
          fill(field, taken, values);
        }
      }
    }

    @SuppressWarnings("EnumOrdinal") // A tag is an ordinal, and never leaves its run.
    private void fill(int field, List<Row> taken, Texts values) {
      int column = table.columns().get(field);
      CellReader reader = readers.get(field);
      Texts tags = batch.tags(field);
      for (int row = 0; row < taken.size(); row++) {
        Cell cell = taken.get(row).at(column);
        if (cell == null) {
          continue;
        }
        try {
          ValueKind kind = reader.put(cell, values, row);
          if (tags != null) {
            tags.put(row, new byte[] {kind.tag()});
          }
        } catch (BadValue bad) {
          // For a reject file.
          values.put(row, cell.text());

          batch.fault(
              row,
              "field "
                  + name(field)
                  + ": cell "
                  + Range.letters(column)
                  + (taken.get(row).index() + 1)
                  + " "
                  + bad.describe(true));
        }
      }
      if (reader.sawRoundedNumber()) {
        remarks.accept(
            request.location().name()
                + ": field "
                + name(field)
                + " has numbers of over 15 digits, whose last ones a sheet may have turned into zeros");
      }
    }

    private String name(int field) {
      return request.columns().get(field).field();
    }
  }
}
