package org.sluice.design.profile;

import java.util.List;
import org.sluice.design.discover.Discovery;

/** What a source holds. No value of a personal column is in it. */
public record Profile(String source, long rows, List<ColumnProfile> columns) {
  public Profile {
    columns = List.copyOf(columns);
  }

  /** Such as "1,200 rows, 8 columns, 3 personal". */
  public String summary() {
    long personal = columns.stream().filter(column -> column.finding() != null).count();
    return Figures.count(rows, "row", "rows")
        + ", "
        + Figures.count(columns.size(), "column", "columns")
        + ", "
        + (personal == 0 ? "none" : personal)
        + " personal";
  }

  /** What was presumed in finding the source's layout, with no word on a personal column. */
  public List<String> safeNotes(Discovery found) {
    return Measurement.notes(source, found, index -> columns.get(index).finding() == null);
  }

  /** A sentence for each column with values that are not of its type. */
  public List<String> misfits() {
    return columns.stream()
        .filter(column -> column.misfits() > 0)
        .map(
            column ->
                column.name()
                    + ": "
                    + Figures.count(column.misfits(), "value is", "values are")
                    + " not of type "
                    + column.type())
        .toList();
  }
}
