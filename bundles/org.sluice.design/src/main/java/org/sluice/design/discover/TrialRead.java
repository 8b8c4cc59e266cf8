package org.sluice.design.discover;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Input;
import org.sluice.engine.preview.Table;
import org.sluice.engine.read.Sample;
import org.sluice.stores.browse.Scan;

/**
 * What a layout makes of a source's first records.
 *
 * @param rows the first of them, with a cell for each stored field
 * @param misfits for each stored field, by its index, the first line whose value is not of its type
 * @param filled the indexes of the stored fields that have a value
 * @param fault the place and cause of the first bad record
 */
public record TrialRead(
    List<Table.Row> rows,
    SortedMap<Integer, Long> misfits,
    Set<Integer> filled,
    Optional<String> fault) {
  private static final int KEPT_ROWS = 50;

  /** Reads as much as discovery does under the hints. */
  public static TrialRead of(DataSource source, Input input, Hints hints) {
    var reader = new Reader(input, hints.extent());
    source.scan(input, hints.occasion(), reader);
    return new TrialRead(
        reader.rows, reader.misfits, reader.filled, Optional.ofNullable(reader.fault));
  }

  private static final class Reader implements Scan.Visitor {
    private final List<ValueTest> tests;
    private final Sample extent;
    private final List<Table.Row> rows = new ArrayList<>();
    private final SortedMap<Integer, Long> misfits = new TreeMap<>();
    private final Set<Integer> filled = new HashSet<>();
    private @Nullable String fault;
    private long records;
    private long bytes;

    Reader(Input input, Sample extent) {
      this.tests = input.stored().stream().map(field -> ValueTest.of(field.type())).toList();
      this.extent = extent;
    }

    @Override
    public boolean visit(Scan batch) {
      for (int i = 0; i < batch.rows().count() && !extent.isFull(records++, bytes); i++) {
        int row = batch.rows().get(i);
        if (rows.size() < KEPT_ROWS) {
          rows.add(batch.row(row));
        }
        if (!batch.isBad(row)) {
          test(batch, row);
        } else if (fault == null) {
          fault = batch.fault(row);
        }
      }
      return !extent.isFull(records, bytes);
    }

    private void test(Scan batch, int row) {
      for (int field = 0; field < tests.size(); field++) {
        Texts values = batch.values(field);
        bytes += 1 + values.length(row);
        if (!values.isBlank(row)) {
          filled.add(field);
          if (!tests.get(field).reads(values, row)) {
            misfits.putIfAbsent(field, batch.line(row));
          }
        }
      }
    }
  }
}
