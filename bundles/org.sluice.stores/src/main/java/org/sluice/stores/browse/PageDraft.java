package org.sluice.stores.browse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Fault;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.preview.Table;
import org.sluice.engine.read.BatchReader;
import org.sluice.engine.read.InputRecords;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Worker;

/** Passes over the records before a page, and keeps those on it. */
final class PageDraft {
  private final int index;
  private final String name;
  private final Input input;
  private final List<Table.Row> rows = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();
  private long toSkip;
  private boolean more;

  PageDraft(int index, String name, Input input) {
    this.index = index;
    this.name = name;
    this.input = input;
    this.toSkip = (long) index * Page.ROWS;
  }

  Worker filledFrom(InputRecords records) {
    var batch = new Batch();
    BatchReader reader = records.reader(batch);
    List<Texts> columns =
        input.fields().isEmpty()
            ? List.of(reader.column(Columns.LINE))
            : input.fields().stream().map(field -> reader.column(field.id())).toList();
    Texts asRead = input.store() == null ? reader.column(Columns.AS_READ) : null;
    return new Worker() {
      @Override
      public boolean take() {
        return !more && reader.take();
      }

      @Override
      public void finish(Ticket ticket) {
        reader.read(ticket);
        int skipped = (int) Math.min(toSkip, batch.rows().count());
        toSkip -= skipped;
        for (int i = skipped; i < batch.rows().count() && !more; i++) {
          int row = batch.rows().get(i);
          Fault fault = reader.faults().byRow().get(row);

          add(
              batch.line(row),
              fault != null && asRead != null
                  ? whole(asRead.string(row), columns.size())
                  : cells(columns, row),
              fault);
        }
      }
    };
  }

  private void add(long line, List<Table.Cell> cells, @Nullable Fault fault) {
    more = rows.size() == Page.ROWS;
    if (!more) {
      rows.add(new Table.Row(name, line, cells));
      if (fault != null) {
        faults.add(name + ":" + line + ": " + fault.message());
      }
    }
  }

  private static List<Table.Cell> cells(List<Texts> columns, int row) {
    return columns.stream()
        .map(column -> new Table.Cell(column.isNull(row) ? null : column.string(row), null))
        .toList();
  }

  /** A line that cannot be split stands in the first column. */
  private static List<Table.Cell> whole(String line, int columns) {
    var cells = new ArrayList<>(Collections.nCopies(columns, new Table.Cell("", null)));
    cells.set(0, new Table.Cell(line.stripTrailing(), null));
    return cells;
  }

  Page page() {
    List<String> headings =
        input.fields().isEmpty() && input.store() == null
            ? List.of("Line")
            : input.fields().stream().map(Field::name).toList();
    List<Table.Column> columns =
        headings.stream()
            .map(
                heading ->
                    new Table.Column(
                        heading, null, Kind.TEXT, Table.Derivation.COPIED, null, input.at()))
            .toList();
    return new Page(
        index, new Table(Table.Role.SOURCE, name, columns, rows, more, input.at()), faults);
  }
}
