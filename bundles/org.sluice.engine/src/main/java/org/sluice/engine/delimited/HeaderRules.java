package org.sluice.engine.delimited;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.eval.Constants;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;

/**
 * Tells which of the first lines of a CSV file or a sheet is its header, and where the fields are.
 */
public final class HeaderRules {
  /** A header is sought in so many lines. */
  public static final int LINES = 20;

  private final String file;
  private final List<Column> columns;
  private final Statements script;
  private final Headings headings;

  /**
   * A column as the script declares it.
   *
   * @param position from 1
   */
  public record Column(String heading, int position, ValueType type) {}

  /**
   * What the script says of the header.
   *
   * @param line as in {@link Input#headerLine}
   * @param attribute the one that gives a field its heading
   */
  public record Statements(
      @Nullable Integer line, Presumption presumption, String nullText, String attribute) {}

  /** How sure it is that there is a header, where no line holds a field's name. */
  public enum Presumption {
    NONE,
    /** Unless the line's number and date columns hold values. */
    LIKELY,
    CERTAIN
  }

  /** A line or a row. */
  public interface Candidate {
    /** From 0. */
    int index();

    List<String> cells();

    default int filledCells() {
      return (int) cells().stream().filter(cell -> !cell.isBlank()).count();
    }
  }

  /** What a line's number and date columns say that it is. */
  private enum Verdict {
    HEADER,
    DATA,
    UNKNOWN
  }

  public HeaderRules(String file, List<Column> columns, Statements script) {
    this.file = file;
    this.columns = List.copyOf(columns);
    this.script = script;
    this.headings = new Headings(this.columns);
  }

  /** The index of the first line that can be the header or a record. */
  public int firstIndex() {
    Integer stated = script.line();
    return stated == null || stated == Input.NO_HEADER ? 0 : stated - 1;
  }

  public boolean holdsEveryName(Candidate line) {
    return namesIn(line) == columns.size();
  }

  /** Each field's cell, from 0, under a header that holds every name. */
  public List<Integer> cellsByName(Candidate header) {
    return Arrays.stream(headings.find(header.cells())).boxed().toList();
  }

  public List<Integer> declaredCells() {
    return columns.stream().map(column -> column.position() - 1).toList();
  }

  /**
   * The header, if there is one, where no line holds every name.
   *
   * @param records those that are not empty, from {@link #firstIndex} on; at least one
   */
  public <L extends Candidate> @Nullable L headerAmong(List<L> records) {
    Integer stated = script.line();
    L header = stated == null ? likeliestHeader(records) : statedHeader(records, stated);
    if (header != null) {
      refuseMisplacedNames(header);
    }
    return header;
  }

  /** Refuses a field past the last column. The ending follows the count in the message. */
  public void requireColumns(Candidate line, int width, String ending) {
    for (Column column : columns) {
      if (column.position() > width) {
        throw new JobFailure(
            placeOf(line)
                + "there is no column for field "
                + column.heading()
                + " at position "
                + column.position()
                + "; the file has "
                + width
                + ending);
      }
    }
  }

  /** Tells the user in what the file differs from the one that the script describes. */
  public void explain(@Nullable Candidate header, List<Integer> cells, Consumer<String> notes) {
    boolean sought = script.line() == null;
    if (header == null) {
      if (sought) {
        notes.accept(file + ": there is no header; the first line is read as data");
      }
      return;
    }
    String place = placeOf(header);
    if (sought && header.index() > 0) {
      notes.accept(place + "this is the header; the lines above it are skipped");
    }
    if (sought && !holdsEveryName(header)) {
      notes.accept(
          place + "the header lacks " + missingNames(header) + "; columns are taken by position");
    } else if (!cells.equals(declaredCells())) {
      notes.accept(place + "columns are taken by their names, not by the declared positions");
    }
  }

  /** The number of cells that most records have; of two that are as common, the later one's. */
  static int usualWidth(List<? extends Candidate> records) {
    var counts = new HashMap<Integer, Integer>();
    int usual = 0;
    for (Candidate record : records) {
      int width = record.cells().size();
      usual = counts.merge(width, 1, Integer::sum) >= counts.getOrDefault(usual, 0) ? width : usual;
    }
    return usual;
  }

  private <L extends Candidate> @Nullable L statedHeader(List<L> records, int stated) {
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
  private <L extends Candidate> @Nullable L likeliestHeader(List<L> records) {
    int width = usualWidth(records);
    for (L line : records) {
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

  private <L extends Candidate> @Nullable L decide(L line, Verdict verdict) {
    Presumption presumption = script.presumption();
    if (line.index() >= LINES || (verdict == Verdict.UNKNOWN && presumption == Presumption.NONE)) {
      throw new JobFailure(
          placeOf(line)
              + "cannot tell whether this line is a header, as it names none of the fields; state /HEADER="
              + (line.index() + 1)
              + " or /HEADER=NONE");
    }
    return verdict == Verdict.DATA && presumption != Presumption.CERTAIN ? null : line;
  }

  private Verdict verdict(Candidate line) {
    var verdicts = new HashSet<Verdict>();
    for (Column column : columns) {
      int cell = column.position() - 1;
      if (column.type().kind() != Kind.TEXT
          && cell < line.cells().size()
          && !isNull(line.cells().get(cell))) {
        verdicts.add(isData(line.cells().get(cell), column.type()) ? Verdict.DATA : Verdict.HEADER);
      }
    }
    return verdicts.size() == 1 ? verdicts.iterator().next() : Verdict.UNKNOWN;
  }

  /** Digits without a letter are a value, if perhaps a bad one, and no heading. */
  private static boolean isData(String cell, ValueType type) {
    return Constants.isOfType(cell, type) || cell.matches("\\P{L}*\\d\\P{L}*");
  }

  private boolean isNull(String cell) {
    return cell.isBlank() || cell.equals(script.nullText());
  }

  private void refuseMisplacedNames(Candidate header) {
    int[] found = headings.find(header.cells());
    for (int i = 0; i < found.length; i++) {
      Column column = columns.get(i);
      if (found[i] != Headings.ABSENT && found[i] != column.position() - 1) {
        throw new JobFailure(
            placeOf(header)
                + "the header lacks "
                + missingNames(header)
                + ", and has "
                + column.heading()
                + " at position "
                + (found[i] + 1)
                + ", not "
                + column.position()
                + "; correct the names, or give the headings with "
                + script.attribute());
      }
    }
  }

  private String missingNames(Candidate header) {
    int[] found = headings.find(header.cells());
    return IntStream.range(0, found.length)
        .filter(i -> found[i] == Headings.ABSENT)
        .mapToObj(i -> columns.get(i).heading())
        .collect(Collectors.joining(", "));
  }

  private int namesIn(Candidate line) {
    return (int)
        Arrays.stream(headings.find(line.cells())).filter(cell -> cell != Headings.ABSENT).count();
  }

  private String placeOf(Candidate line) {
    return file + ":" + (line.index() + 1) + ": ";
  }
}
