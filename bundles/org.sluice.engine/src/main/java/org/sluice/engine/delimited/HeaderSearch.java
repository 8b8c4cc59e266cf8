package org.sluice.engine.delimited;

import static java.util.Objects.requireNonNull;
import static org.sluice.engine.delimited.HeaderRules.usualWidth;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.delimited.HeadLines.Line;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Source;

/** Finds the separator, the header and the fields' columns in a CSV file as people save one. */
public final class HeaderSearch {
  private final String file;
  private final Input input;
  private final List<Field> fields = new ArrayList<>();
  private final HeaderRules rules;
  private final Consumer<String> notes;

  public HeaderSearch(String file, Input input, Consumer<String> notes) {
    this.file = file;
    this.input = input;
    this.notes = notes;
    var columns = new ArrayList<HeaderRules.Column>();
    for (Field field : input.fields()) {
      if (field.source() instanceof Source.Delimited place) {
        fields.add(field);
        columns.add(new HeaderRules.Column(place.heading(), place.position(), field.type()));
      }
    }
    var presumption =
        input.skip() == 0 ? HeaderRules.Presumption.NONE : HeaderRules.Presumption.LIKELY;
    this.rules =
        new HeaderRules(
            file,
            columns,
            new HeaderRules.Statements(
                input.headerLine(), presumption, input.format().nullText(), "CDEF"));
  }

  /** Looks at a file's first lines, which are whole. */
  public CsvShape find(byte[] head, int limit, Dialect declared) {
    var lines = new HeadLines(head, limit, declared);
    Integer stated = input.headerLine();
    int first = rules.firstIndex();
    int last = stated == null ? HeaderRules.LINES : stated;
    for (int index = first; index < Math.min(last, lines.count()); index++) {
      Line header = withEveryName(lines, index);
      if (header != null) {
        return checked(shape(header, rules.cellsByName(header)), header, lines, declared);
      }
    }
    List<Line> records = likeliestRecords(lines, first);
    if (records.isEmpty()) {
      return withoutRecords(declared);
    }
    Line header = rules.headerAmong(records);
    return checked(byPosition(header, records), header, lines, declared);
  }

  /** A remark on a value in those lines that is not of its field's type. */
  public Optional<String> misfit(byte[] head, int limit, CsvShape shape) {
    if (fields.stream().allMatch(field -> field.type().kind() == Kind.TEXT)) {
      return Optional.empty();
    }
    List<Line> rows =
        new HeadLines(head, limit, shape.dialect())
            .records(shape.linesBefore(), shape.dialect().separator());
    return StrayRows.misfit(file, input, shape.hasHeader(), shape.cells(), rows);
  }

  private @Nullable Line withEveryName(HeadLines lines, int index) {
    Line found = null;
    for (String separator : fields.isEmpty() ? Set.<String>of() : lines.separators()) {
      Line line = found == null || found.cells().size() == 1 ? lines.line(index, separator) : null;
      if (line != null
          && rules.holdsEveryName(line)
          && (found == null || line.cells().size() > 1)) {
        found = line;
      }
    }
    return found;
  }

  /**
   * The records under the declared separator or, if that splits nothing, the one that splits most.
   */
  private List<Line> likeliestRecords(HeadLines lines, int first) {
    List<Line> best = null;
    for (String separator : lines.separators()) {
      List<Line> records = lines.records(first, separator);
      if (best == null || usualWidth(records) > Math.max(1, usualWidth(best))) {
        best = records;
      }
      if (usualWidth(best) >= (fields.isEmpty() ? 2 : lastPosition())) {
        break;
      }
    }
    return requireNonNull(best);
  }

  private CsvShape byPosition(@Nullable Line header, List<Line> records) {
    Line sample = header == null ? records.getFirst() : header;
    int width = header == null ? usualWidth(records) : header.cells().size();
    rules.requireColumns(
        sample, width, " under the separator " + BadValue.quote(sample.dialect().separator()));
    Dialect unspaced = sample.dialect().with(sample.dialect().separator(), false);
    return header == null
        ? new CsvShape(unspaced, rules.declaredCells(), Collections.nCopies(width, ""), 0, 0)
        : shape(header, rules.declaredCells());
  }

  private CsvShape withoutRecords(Dialect declared) {
    return new CsvShape(
        declared, rules.declaredCells(), Collections.nCopies(lastPosition(), ""), 0, 0);
  }

  private static CsvShape shape(Line header, List<Integer> cells) {
    return new CsvShape(
        header.dialect(), cells, header.cells(), header.end(), header.index() + header.lines());
  }

  private CsvShape checked(
      CsvShape shape, @Nullable Line header, HeadLines lines, Dialect declared) {
    String separator = shape.dialect().separator();
    if (!separator.equals(declared.separator())) {
      notes.accept(file + ": the separator is " + BadValue.quote(separator));
      if (separator.equals(";")) {
        DecimalCommaCheck.check(
            file, fields, shape.cells(), lines.records(shape.linesBefore(), separator));
      }
    }
    rules.explain(header, shape.cells(), notes);
    return shape;
  }

  private int lastPosition() {
    return rules.declaredCells().stream().mapToInt(cell -> cell + 1).max().orElse(1);
  }
}
