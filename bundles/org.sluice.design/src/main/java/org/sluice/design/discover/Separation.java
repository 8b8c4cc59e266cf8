package org.sluice.design.discover;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.sluice.engine.delimited.FirstRecords;
import org.sluice.engine.delimited.HeaderRules;
import org.sluice.engine.delimited.HeaderRules.Candidate;

/**
 * A separator and a frame, with the records that they make of a file's first lines.
 *
 * @param frame empty for none
 */
record Separation(String separator, String frame, List<Candidate> records) {
  /** Where they fit equally well, the earlier ones are taken. */
  private static final List<String> SEPARATORS = List.of("\t", ",", ";", "|", "^", "~", "\1");

  private static final Pattern COMMA_OUTSIDE_NUMBER = Pattern.compile("(?<!\\d),|,(?!\\d)");

  /** The one that splits the lines most evenly; empty if none splits most of them. */
  static Optional<Separation> find(FirstRecords start, Hints hints) {
    List<String> lines = start.lines();
    if (hints.separator() != null) {
      return Optional.of(of(start, hints.separator(), hints));
    }
    boolean commasInNumbers = lines.stream().noneMatch(COMMA_OUTSIDE_NUMBER.asPredicate());
    Separation best = null;
    for (String separator : SEPARATORS) {
      if (lines.stream().anyMatch(line -> line.contains(separator))) {
        Separation other = of(start, separator, hints);
        boolean decimals = separator.equals(",") && commasInNumbers && other.mayBeDecimals(lines);
        best =
            other.splitsMost() && !decimals && (best == null || other.isBetterThan(best))
                ? other
                : best;
      }
    }
    return Optional.ofNullable(best);
  }

  /** With the frame that is stated, or else the one that stands around cells. */
  static Separation of(FirstRecords start, String separator, Hints hints) {
    String frame = hints.frame() != null ? hints.frame() : frameOf(start, separator);
    return new Separation(separator, frame, start.records(separator, frame));
  }

  /** The cells that most records have. */
  int width() {
    return FirstRecords.usualWidth(records);
  }

  /** Quotes are the frame even in a sample that has none, unless they are seen to be mere text. */
  private static String frameOf(FirstRecords start, String separator) {
    List<Candidate> bare = start.records(separator, "");
    long quoted =
        count(bare, cell -> cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\""));
    if (quoted == 0
        && 2
                * Math.min(
                    count(bare, cell -> cell.startsWith("'")),
                    count(bare, cell -> cell.endsWith("'")))
            > bare.size()) {
      return "'";
    }
    boolean closes = count(bare, cell -> cell.endsWith("\"")) > 0;
    boolean textAfterQuote = count(bare, cell -> cell.matches("\"[^\"]+\"[^\"]+")) > 0;
    return textAfterQuote && !closes ? "" : "\"";
  }

  private static long count(List<Candidate> records, Predicate<String> cell) {
    return records.stream().filter(record -> record.cells().stream().anyMatch(cell)).count();
  }

  /** Whether the commas are parts of numbers: other lines have none, or another separator. */
  private boolean mayBeDecimals(List<String> lines) {
    return (width() == 2
            && records.getFirst().cells().size() == 1
            && evenRecords() + 1 >= records.size())
        || SEPARATORS.stream()
            .filter(other -> !other.equals(separator))
            .anyMatch(
                other -> lines.stream().allMatch(line -> line.isBlank() || line.contains(other)));
  }

  /** Titles aside. */
  private boolean splitsMost() {
    long split = records.stream().filter(record -> record.cells().size() > 1).count();
    long titles = records.stream().takeWhile(record -> record.cells().size() == 1).count();
    long counted = records.size() - (split > 1 ? Math.min(titles, HeaderRules.LINES) : 0);
    return width() > 1 && 3 * split >= 2 * counted;
  }

  private boolean isBetterThan(Separation other) {
    long lead = evenRecords() - other.evenRecords();
    return lead > 0 || (lead == 0 && width() > other.width() && !other.separator.equals("\t"));
  }

  private long evenRecords() {
    int width = width();
    return records.stream().filter(record -> record.cells().size() == width).count();
  }
}
