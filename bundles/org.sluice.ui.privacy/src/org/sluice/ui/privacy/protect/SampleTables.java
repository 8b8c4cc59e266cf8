package org.sluice.ui.privacy.protect;

import java.util.List;
import java.util.stream.IntStream;
import org.sluice.design.protect.ColumnEntry;
import org.sluice.design.protect.Sample;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Span;
import org.sluice.engine.preview.Table;

/** Lays a sample out as the preview does: each masked value beside its original. */
final class SampleTables {
  private static final Span NOWHERE = new Span("", 1, 1, 0, 0);

  private SampleTables() {}

  /** The entries are those of the sample's columns, in their order. */
  static Table of(String name, Sample sample, List<ColumnEntry> entries) {
    List<Table.Row> rows =
        IntStream.range(0, Math.min(sample.before().size(), sample.after().size()))
            .mapToObj(row -> new Table.Row(name, row + 1L, cells(sample, row)))
            .toList();
    return new Table(
        Table.Role.TARGET,
        name,
        entries.stream().map(SampleTables::column).toList(),
        rows,
        false,
        NOWHERE);
  }

  private static Table.Column column(ColumnEntry entry) {
    String name = entry.id().column();
    return entry.isClear()
        ? new Table.Column(name, null, Kind.TEXT, Table.Derivation.COPIED, null, NOWHERE)
        : new Table.Column(name, null, Kind.TEXT, Table.Derivation.MASKED, name, NOWHERE);
  }

  private static List<Table.Cell> cells(Sample sample, int row) {
    return IntStream.range(0, sample.columns().size())
        .mapToObj(
            i -> new Table.Cell(sample.after().get(row).get(i), sample.before().get(row).get(i)))
        .toList();
  }
}
