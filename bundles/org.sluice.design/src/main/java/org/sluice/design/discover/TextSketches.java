package org.sluice.design.discover;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.sluice.engine.delimited.HeaderRules.Candidate;
import org.sluice.engine.failure.JobFailure;
import org.sluice.lang.edit.FieldNames;

/** Finds the columns of lines of text. */
final class TextSketches {
  private final DataSource source;
  private final Hints hints;
  private final Consumer<String> notes;
  private final TextStart start;
  private final List<String> lines;
  private final boolean namedCsv;

  TextSketches(DataSource source, Hints hints, Consumer<String> notes) {
    this.source = source;
    this.hints = hints;
    this.notes = notes;
    this.start = TextStart.of(source, hints, notes);
    this.lines = start.records().lines();
    this.namedCsv =
        hints.format() == null
            ? source.first().name().matches("(?is).*\\.[ctp]sv(\\.gz)?")
            : hints.format() == Format.CSV;
  }

  Sketch sketch() {
    if (hints.separator() == null
        && (hints.format() == Format.FIXED || hints.columnStarts() != null)) {
      List<Integer> starts = hints.columnStarts();
      return fixed(starts == null ? proposedColumns() : new FixedColumns(starts, 0));
    }
    Optional<Separation> found = Separation.find(start.records(), hints);
    if (namedCsv || hints.format() != null || hints.separator() != null) {
      boolean commas = lines.stream().anyMatch(line -> line.contains(",") && !line.contains("\""));
      return separated(
          found.orElseGet(() -> Separation.of(start.records(), commas ? ";" : ",", hints)));
    }
    return found
        .filter(each -> !isPunctuation(each))
        .map(this::separated)
        .orElseGet(() -> fixed(proposedColumns()));
  }

  /**
   * Commas in "Lee, Ann" or 1,250.00 split a report evenly too, but into fewer parts than its gaps
   * do.
   */
  private boolean isPunctuation(Separation separation) {
    return separation.separator().equals(",")
        && lines.stream().anyMatch(line -> line.contains("  "))
        && FixedColumns.propose(lines).starts().size() > separation.width();
  }

  private Sketch separated(Separation separation) {
    if (separation.records().isEmpty()) {
      throw new JobFailure(source.name() + ": its first lines hold no values");
    }
    TableStart table =
        TableStart.of(source.name(), separation.records(), hints.headerLine(), namedCsv);
    table.explain(notes);
    Candidate header = table.header();
    int width = header == null ? widthOf(table.records()) : header.cells().size();
    Format format =
        hints.format() != null && hints.format().isSeparated()
            ? hints.format()
            : formatOf(table, width, separation.separator());
    // A CSV file's header is found by its names, wherever another file of the kind has it.
    boolean found = header != null && hints.headerLine() == null && format == Format.CSV;
    boolean stated = format == Format.CSV ? !found : header != null;
    Conventions conventions =
        Conventions.of(format, start.charset())
            .withSeparator(
                format == Format.CSV && header != null
                    ? separation.separator()
                    : withItsBlank(separation.separator()),
                separation.frame())
            .withStart(stated ? table.headerLine() : null, header == null ? table.titles() : 0);
    return sketch(conventions, Columns.ofTable(table, width), table);
  }

  /**
   * A blank that follows every separator is a part of it. Under a header, a run sees that by
   * itself.
   */
  private String withItsBlank(String separator) {
    String spaced = separator + " ";
    boolean always =
        lines.stream().anyMatch(line -> line.contains(spaced))
            && lines.stream().noneMatch(line -> line.replace(spaced, "").contains(separator));
    return always && hints.separator() == null ? spaced : separator;
  }

  /** The most cells that a good share of the records have, so that a stray one adds no column. */
  private static int widthOf(List<Candidate> records) {
    int[] widths = records.stream().mapToInt(record -> record.cells().size()).sorted().toArray();
    return widths[widths.length - 1 - widths.length / 10];
  }

  /** CSV has the same number of cells in each row. Delimited text may leave out the last ones. */
  private Format formatOf(TableStart table, int width, String separator) {
    List<Candidate> records = table.records();
    long uneven =
        records.stream()
            .mapToInt(record -> record.cells().size())
            .filter(cells -> cells > 1 && cells != width)
            .count();
    if (10 * uneven > records.size()
        && records.stream().allMatch(record -> TableStart.reach(record) <= width)) {
      notes.accept(
          "the rows differ in their number of fields, so they are read by position, and missing fields at the end are NULL");
      return Format.DELIMITED;
    }
    // Only CSV skips rows that have nothing but separators.
    boolean voidRows =
        lines.stream().anyMatch(line -> !line.isBlank() && line.replace(separator, "").isBlank());
    return namedCsv || voidRows || table.header() != null ? Format.CSV : Format.DELIMITED;
  }

  private FixedColumns proposedColumns() {
    FixedColumns proposed = FixedColumns.propose(lines);
    notes.accept(
        proposed.starts().size() > 1
            ? "the columns are cut where the first lines all have blanks; check their positions and sizes"
            : "neither a separator nor blanks split the lines, so each is one field");
    return proposed;
  }

  private Sketch fixed(FixedColumns columns) {
    List<Candidate> records = columns.records(lines);
    if (records.isEmpty()) {
      throw new JobFailure(source.name() + ": its first lines hold no values");
    }
    TableStart table = TableStart.of(source.name(), records, hints.headerLine(), false);
    table.explain(notes);
    Candidate header = table.header();
    int dropped = table.headerLine();
    dropped +=
        header != null && dropped < lines.size() && FixedColumns.isRule(lines.get(dropped)) ? 1 : 0;
    var names = new FieldNames();
    var fields = new ArrayList<SourceField>();
    for (int i = 0; i < columns.starts().size(); i++) {
      String heading = header == null ? "" : header.cells().get(i);
      fields.add(
          SourceField.text(names.next(heading.isEmpty() ? "FIELD_" + (i + 1) : heading), null, 1)
              .withPlace(
                  columns.starts().get(i), columns.size(i, lines.subList(dropped, lines.size()))));
    }
    Conventions conventions = Conventions.of(Format.FIXED, start.charset());
    return sketch(
        header == null
            ? conventions.withStart(null, table.titles())
            : conventions.withStart(dropped, 0),
        fields,
        table);
  }

  private Sketch sketch(Conventions conventions, List<SourceField> fields, TableStart table) {
    return new Sketch(
        new SourceLayout(conventions, fields), List.of(), table.headerLine(), lines, true);
  }
}
