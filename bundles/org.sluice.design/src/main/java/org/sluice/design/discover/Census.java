package org.sluice.design.discover;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.delimited.StrayRows;
import org.sluice.engine.preview.Table;
import org.sluice.engine.read.Sample;
import org.sluice.stores.browse.Scan;

/** One reading of a source's records, or of the first of them. */
final class Census {
  private static final int KEPT_ROWS = 500;
  private static final int KEPT_BYTES = 2 << 20;
  private static final Pattern TOTAL = Pattern.compile("(?i)\\s*((grand )?totals?|sum):?\\s*");

  private final Sample extent;
  private final List<ColumnStudy> columns = new ArrayList<>();
  private final List<Table.Row> rows = new ArrayList<>();
  private List<Table.Cell> last = List.of();
  private long records;
  private long bytes;
  private long badRecords;
  private String firstFault = "";
  private boolean whole = true;

  Census(DataSource source, SourceLayout layout, Hints hints) {
    this.extent = hints.extent();
    var tests = new EnumMap<Notation, ValueTest>(Notation.class);
    Stream.of(Notation.values())
        .forEach(notation -> tests.put(notation, ValueTest.of(notation.type())));
    layout.fields().forEach(_ -> columns.add(new ColumnStudy(tests)));
    source.scan(source.input(layout), hints.occasion(), this::add);
  }

  List<ColumnStudy> columns() {
    return columns;
  }

  /** The first ones. */
  List<Table.Row> rows() {
    return rows;
  }

  /** Those of a column's first values that are not blank, without blanks around them. */
  List<String> examples(int column) {
    return rows.stream()
        .map(row -> requireNonNullElse(row.cells().get(column).value(), "").strip())
        .filter(value -> !value.isEmpty())
        .toList();
  }

  long records() {
    return records;
  }

  /** Whether it has reached the source's end. */
  boolean isWhole() {
    return whole;
  }

  /** A sentence on the records that a run would stop at, if there are any. */
  Optional<String> faults() {
    String more =
        badRecords > 1
            ? String.format(Locale.ROOT, " (the first of %,d bad records)", badRecords)
            : "";
    return badRecords == 0
        ? Optional.empty()
        : Optional.of(firstFault + more + "; a job stops there unless it has /REJECT");
  }

  /** Whether the last record is a label such as "Total", with nothing beside it but numbers. */
  boolean endsWithTotals() {
    List<String> filled =
        last.stream()
            .map(cell -> requireNonNullElse(cell.value(), ""))
            .filter(value -> !value.isBlank())
            .toList();
    return whole
        && records > 2
        && filled.size() > 1
        && TOTAL.matcher(filled.getFirst()).matches()
        && filled.stream().skip(1).allMatch(value -> value.chars().noneMatch(Character::isLetter));
  }

  /** Whether one of the first records has nothing but blanks. */
  boolean hasBlankRecord() {
    return rows.stream()
        .anyMatch(
            row ->
                row.cells().stream()
                    .allMatch(cell -> requireNonNullElse(cell.value(), "").isBlank()));
  }

  /**
   * The columns that the first record fills, if all that it has are words among numbers or dates.
   */
  List<Integer> columnsWithUnits() {
    if (rows.size() < 3) {
      return List.of();
    }
    Table.Row first = rows.getFirst();
    List<String> cells =
        first.cells().stream().map(cell -> requireNonNullElse(cell.value(), "")).toList();
    List<Integer> filled =
        IntStream.range(0, cells.size()).filter(i -> !cells.get(i).isBlank()).boxed().toList();
    return filled.stream()
            .allMatch(
                i ->
                    !StrayRows.startsWithDigit(cells.get(i))
                        && columns
                            .get(i)
                            .nearMiss()
                            .filter(miss -> miss.line() == first.line())
                            .isPresent())
        ? filled
        : List.of();
  }

  private boolean add(Scan batch) {
    Rows taken = batch.rows();
    for (int i = 0; i < taken.count(); i++) {
      if (extent.isFull(records, bytes)) {
        whole = false;
        return false;
      }
      add(batch, taken.get(i));
    }
    last = taken.count() == 0 ? last : batch.row(taken.get(taken.count() - 1)).cells();
    return true;
  }

  private void add(Scan batch, int row) {
    records++;
    if (batch.isBad(row)) {
      firstFault = badRecords++ == 0 ? batch.fault(row) : firstFault;
      return;
    }
    if (rows.size() < KEPT_ROWS && bytes < KEPT_BYTES) {
      rows.add(batch.row(row));
    }
    long line = batch.line(row);
    for (int i = 0; i < columns.size(); i++) {
      Texts values = batch.values(i);
      bytes += 1 + values.length(row);
      columns.get(i).add(values, row, batch.kind(i, row), line);
    }
  }
}
