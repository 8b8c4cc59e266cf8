package org.sluice.stores.sheet;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.delimited.HeaderRules;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.store.TargetColumn;
import org.sluice.engine.store.WriteRequest;
import org.sluice.stores.sheet.grid.Range;

/**
 * Where an output section puts its fields.
 *
 * @param columns that of each field in the sheet, from 0
 */
record SheetLayout(List<String> headings, List<Integer> columns) {
  SheetLayout {
    headings = List.copyOf(headings);
    columns = List.copyOf(columns);
  }

  /**
   * A field goes to its {@code SDEF}'s column, else to its position, else after the one before it.
   */
  static SheetLayout of(WriteRequest section, Range range) {
    List<Label> labels =
        section.columns().stream()
            .map(column -> Label.parse(column.name(), column.field().name()))
            .toList();
    Set<Integer> claimed =
        labels.stream().map(Label::column).filter(Objects::nonNull).collect(Collectors.toSet());
    // In fixed columns a position counts characters, not fields.
    boolean fixed =
        section.columns().stream()
            .map(TargetColumn::placement)
            .anyMatch(placement -> placement.size() != null && placement.separator().isEmpty());
    var columns = new LinkedHashSet<Integer>();
    for (int i = 0; i < labels.size(); i++) {
      TargetColumn field = section.columns().get(i);
      Integer stated = labels.get(i).column();
      int column =
          stated != null
              ? stated
              : wished(fixed ? null : field.placement().position(), range, columns);
      while (stated == null && (claimed.contains(column) || columns.contains(column))) {
        column++;
      }
      if (!range.hasColumn(column) || !columns.add(column)) {
        String fault = range.hasColumn(column) ? " already has a field" : " lies outside the range";
        throw new PlanException(
            field.field().at(),
            "field " + field.field().name() + ": column " + Range.letters(column) + fault);
      }
    }
    return new SheetLayout(labels.stream().map(Label::heading).toList(), List.copyOf(columns));
  }

  private static int wished(@Nullable Integer position, Range range, SequencedSet<Integer> before) {
    if (position != null) {
      return range.firstColumn() + position - 1;
    }

    return before.isEmpty() ? range.firstColumn() : before.getLast() + 1;
  }

  /** This layout in the columns that a sheet's header gives its headings. */
  SheetLayout under(SheetRows rows, String file) {
    var wanted =
        IntStream.range(0, headings.size())
            .mapToObj(i -> new HeaderRules.Column(headings.get(i), i + 1, ValueType.TEXT))
            .toList();
    var rules =
        new HeaderRules(
            file,
            wanted,
            new HeaderRules.Statements(null, HeaderRules.Presumption.CERTAIN, "", "SDEF"));
    int first = rows.range().firstColumn();
    List<Integer> found =
        rows.lines(first).stream()
            .filter(rules::holdsEveryName)
            .findFirst()
            .map(rules::cellsByName)
            .orElseThrow(
                () ->
                    new JobFailure(
                        file
                            + ": cannot add to sheet "
                            + BadValue.quote(rows.sheet().name())
                            + ": it has no header with "
                            + String.join(", ", headings)
                            + "; give its headings with SDEF"));
    return new SheetLayout(headings, found.stream().map(cell -> cell + first).toList());
  }
}
