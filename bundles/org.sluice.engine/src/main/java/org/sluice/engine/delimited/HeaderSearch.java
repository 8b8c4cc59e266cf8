package org.sluice.engine.delimited;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.delimited.HeadLines.Line;
import org.sluice.engine.eval.Constants;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.ValueType;

/** Finds the separator, the header and the fields' columns in a CSV file as people save one. */
public final class HeaderSearch {
  /** A header is sought in so many lines. */
  public static final int LINES = 20;

  private final String file;
  private final Input input;
  private final List<Field> fields = new ArrayList<>();
  private final List<Source.Delimited> places = new ArrayList<>();
  private final Headings headings;
  private final Consumer<String> notes;

  /** What a line's number and date columns say that it is. */
  private enum Verdict {
    HEADER,
    DATA,
    UNKNOWN
  }

  public HeaderSearch(String file, Input input, Consumer<String> notes) {
    this.file = file;
    this.input = input;
    this.notes = notes;
    for (Field field : input.fields()) {
      if (field.source() instanceof Source.Delimited place) {
        fields.add(field);
        places.add(place);
      }
    }
    this.headings = new Headings(places);
  }

  /** Looks at a file's first lines, which are whole. */
  public CsvShape find(byte[] head, int limit, Dialect declared) {
    var lines = new HeadLines(head, limit, declared);
    Integer stated = input.headerLine();
    int first = stated == null || stated == Input.NO_HEADER ? 0 : stated - 1;
    int last = stated == null ? LINES : stated;
    for (int index = first; index < Math.min(last, lines.count()); index++) {
      Line header = withEveryName(lines, index);
      if (header != null) {
        return checked(byName(header), header, lines, declared);
      }
    }
    List<Line> records = likeliestRecords(lines, first);
    if (records.isEmpty()) {
      return withoutRecords(declared);
    }
    Line header = stated == null ? likeliestHeader(records) : statedHeader(records, stated);
    return checked(byPosition(header, records), header, lines, declared);
  }

  private @Nullable Line withEveryName(HeadLines lines, int index) {
    Line found = null;
    for (String separator : fields.isEmpty() ? Set.<String>of() : lines.separators()) {
      Line line = found == null || found.cells().size() == 1 ? lines.line(index, separator) : null;
      if (line != null
          && namesIn(line) == fields.size()
          && (found == null || line.cells().size() > 1)) {
        found = line;
      }
    }
    return found;
  }

  private CsvShape byName(Line header) {
    return shape(header, Arrays.stream(headings.find(header.cells())).boxed().toList());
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

  private @Nullable Line statedHeader(List<Line> records, int stated) {
    if (stated == Input.NO_HEADER) {
      return null;
    }
    if (records.getFirst().index() != stated - 1) {
      throw new JobFailure(
          file + ":" + stated + ": /HEADER names this line, but it holds no headings");
    }
    return records.getFirst();
  }

  /** The first line that is no title, unless that is data. */
  private @Nullable Line likeliestHeader(List<Line> records) {
    int width = usualWidth(records);
    for (Line line : records) {
      boolean named = namesIn(line) > 0 && (line.filledCells() > 1 || width == 1);
      Verdict verdict = named ? Verdict.HEADER : verdict(line);
      boolean title =
          line.cells().size() != width
              || (width > 1 && line.filledCells() == 1 && verdict != Verdict.DATA);
      if (named || !title) {
        return decide(line, verdict);
      }
    }
    return decide(records.getFirst(), Verdict.UNKNOWN);
  }

  private @Nullable Line decide(Line line, Verdict verdict) {
    if (line.index() >= LINES || (verdict == Verdict.UNKNOWN && input.skip() == 0)) {
      int number = line.index() + 1;
      throw new JobFailure(
          file
              + ":"
              + number
              + ": cannot tell whether this line is a header, as it names none of the fields; state /HEADER="
              + number
              + " or /HEADER=NONE");
    }
    return verdict == Verdict.DATA ? null : line;
  }

  private Verdict verdict(Line line) {
    var verdicts = new HashSet<Verdict>();
    for (int i = 0; i < fields.size(); i++) {
      int cell = places.get(i).position() - 1;
      ValueType type = fields.get(i).type();
      if (type.kind() != Kind.TEXT
          && cell < line.cells().size()
          && !isNull(line.cells().get(cell))) {
        verdicts.add(isData(line.cells().get(cell), type) ? Verdict.DATA : Verdict.HEADER);
      }
    }
    return verdicts.size() == 1 ? verdicts.iterator().next() : Verdict.UNKNOWN;
  }

  /** Digits without a letter are a value, if perhaps a bad one, and no heading. */
  private static boolean isData(String cell, ValueType type) {
    return Constants.isOfType(cell, type) || cell.matches("\\P{L}*\\d\\P{L}*");
  }

  private boolean isNull(String cell) {
    return cell.isBlank() || cell.equals(input.format().nullText());
  }

  private CsvShape byPosition(@Nullable Line header, List<Line> records) {
    Line sample = header == null ? records.getFirst() : header;
    int width = header == null ? usualWidth(records) : header.cells().size();
    String place = file + ":" + (sample.index() + 1) + ": ";
    if (header != null) {
      refuseMisplacedNames(header, place);
    }
    for (Source.Delimited field : places) {
      if (field.position() > width) {
        throw new JobFailure(
            place
                + "there is no column for field "
                + field.heading()
                + " at position "
                + field.position()
                + "; the file has "
                + width
                + " under the separator "
                + BadValue.quote(sample.dialect().separator()));
      }
    }
    Dialect unspaced = sample.dialect().with(sample.dialect().separator(), false);
    return header == null
        ? new CsvShape(unspaced, declaredCells(), Collections.nCopies(width, ""), 0, 0)
        : shape(header, declaredCells());
  }

  private void refuseMisplacedNames(Line header, String place) {
    int[] found = headings.find(header.cells());
    for (int i = 0; i < found.length; i++) {
      Source.Delimited field = places.get(i);
      if (found[i] != Headings.ABSENT && found[i] != field.position() - 1) {
        throw new JobFailure(
            place
                + "the header lacks "
                + missingNames(header)
                + ", and has "
                + field.heading()
                + " at position "
                + (found[i] + 1)
                + ", not "
                + field.position()
                + "; correct the names, or give the headings with CDEF");
      }
    }
  }

  private String missingNames(Line header) {
    int[] found = headings.find(header.cells());
    return IntStream.range(0, found.length)
        .filter(i -> found[i] == Headings.ABSENT)
        .mapToObj(i -> places.get(i).heading())
        .collect(Collectors.joining(", "));
  }

  private CsvShape withoutRecords(Dialect declared) {
    return new CsvShape(declared, declaredCells(), Collections.nCopies(lastPosition(), ""), 0, 0);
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
    if (input.headerLine() == null && header == null) {
      notes.accept(file + ": there is no header; the first line is read as data");
    }
    if (header == null) {
      return shape;
    }
    String place = file + ":" + (header.index() + 1) + ": ";
    if (input.headerLine() == null && header.index() > 0) {
      notes.accept(place + "this is the header; the lines above it are skipped");
    }
    if (input.headerLine() == null && namesIn(header) < fields.size()) {
      notes.accept(
          place + "the header lacks " + missingNames(header) + "; columns are taken by position");
    } else if (!shape.cells().equals(declaredCells())) {
      notes.accept(place + "columns are taken by their names, not by the declared positions");
    }
    return shape;
  }

  private int namesIn(Line line) {
    return (int)
        Arrays.stream(headings.find(line.cells())).filter(cell -> cell != Headings.ABSENT).count();
  }

  private List<Integer> declaredCells() {
    return places.stream().map(field -> field.position() - 1).toList();
  }

  private int lastPosition() {
    return places.stream().mapToInt(Source.Delimited::position).max().orElse(1);
  }

  /** The number of cells that most records have; of two that are as common, the later one's. */
  private static int usualWidth(List<Line> records) {
    var counts = new HashMap<Integer, Integer>();
    int usual = 0;
    for (Line record : records) {
      int width = record.cells().size();
      usual = counts.merge(width, 1, Integer::sum) >= counts.getOrDefault(usual, 0) ? width : usual;
    }
    return usual;
  }
}
