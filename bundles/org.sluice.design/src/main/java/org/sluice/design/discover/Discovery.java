package org.sluice.design.discover;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.sluice.design.dataclass.DataClasses;
import org.sluice.design.dataclass.Finding;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Input;
import org.sluice.engine.preview.Table;

/**
 * The layout of a source, and what it rests on.
 *
 * @param rows the first records, with a cell for each field
 * @param headerLine where the header is, from 1, or {@link Input#NO_HEADER}
 * @param lines the first ones, if the source is text
 * @param openDates the columns whose order of day and month only the user knows
 * @param presumptions sentences on whatever was presumed or left out
 * @param remarks sentences on bad records, and on why columns stay text
 * @param records how many were read
 * @param whole false if they were only a sample
 */
public record Discovery(
    SourceLayout layout,
    List<Table.Row> rows,
    int headerLine,
    List<String> lines,
    List<OpenDate> openDates,
    List<String> presumptions,
    List<String> remarks,
    long records,
    boolean whole) {
  public Discovery {
    rows = List.copyOf(rows);
    lines = List.copyOf(lines);
    openDates = List.copyOf(openDates);
    presumptions = List.copyOf(presumptions);
    remarks = List.copyOf(remarks);
  }

  /**
   * Reads a source's first 10,000 records or 8 MiB, unless the hints ask for all.
   *
   * @throws JobFailure if the source cannot be read
   */
  public static Discovery of(DataSource source, Hints hints) {
    if (hints.all() && source.isLongPipe()) {
      throw new JobFailure(
          source.name() + ": all of a pipe this long cannot be read twice; save it as a file");
    }
    return new Discoverer(source, hints).discover();
  }

  /** The layout with every field as text, which takes only a look at the source's start. */
  public static SourceLayout sketch(DataSource source) {
    return Sketch.of(source, Hints.NONE, _ -> {}).layout();
  }

  /** All that the user should be told. */
  public List<String> notes() {
    return Stream.concat(presumptions.stream(), remarks.stream()).toList();
  }

  /** The first values of a field, by its index, but for NULL. */
  public List<String> values(int field) {
    return rows.stream()
        .map(row -> row.cells().get(field).value())
        .filter(Objects::nonNull)
        .toList();
  }

  /** The fields that look personal, by their indexes and in order. */
  public SortedMap<Integer, Finding> personal(DataSource source) {
    DataClasses classes = DataClasses.of(source.surroundings().directory());
    String table = layout.format().isDatabase() ? source.name() + "." : "";
    var found = new TreeMap<Integer, Finding>();
    for (int i = 0; i < layout.fields().size(); i++) {
      Optional<Finding> finding =
          classes.classify(table + layout.fields().get(i).heading(), values(i));
      if (finding.isPresent()) {
        found.put(i, finding.get());
      }
    }
    return found;
  }

  /** Says how much was read. */
  public String extent() {
    String count = String.format(Locale.ROOT, records == 1 ? "%,d record" : "%,d records", records);
    return whole ? "all " + count : "a sample, the first " + count;
  }
}
