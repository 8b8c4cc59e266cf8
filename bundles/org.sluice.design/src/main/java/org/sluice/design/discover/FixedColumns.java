package org.sluice.design.discover;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.delimited.HeaderRules.Candidate;

/**
 * Columns of text that is laid out with blanks.
 *
 * @param starts the first character of each, from 1
 * @param titles the lines above those that keep to the columns
 */
record FixedColumns(List<Integer> starts, int titles) {
  private static final int MOST_TITLES = 6;

  /** So few lines share a blank by chance. */
  private static final int FEW_LINES = 5;

  private record Line(int index, List<String> cells) implements Candidate {}

  /** A stretch of characters that some lines fill, from 0 and up to its end. */
  private record Run(int from, int to) {}

  /** Cuts wherever all the lines have blanks. */
  static FixedColumns propose(List<String> lines) {
    var best = new FixedColumns(startsOf(lines), 0);
    for (int titles = 1; titles <= MOST_TITLES && 2 * titles < lines.size(); titles++) {
      var other = new FixedColumns(startsOf(lines.subList(titles, lines.size())), titles);
      if (other.starts.size() > best.starts.size() && other.hasHeaderFirst(lines)) {
        best = other;
      }
    }
    return best;
  }

  /** A line of dashes, as under headings. */
  static boolean isRule(String line) {
    return line.matches("[-=_ +|]*[-=_]{3}[-=_ +|]*");
  }

  /** The lines that are not empty, cut into cells without their blanks. */
  List<Candidate> records(List<String> lines) {
    var records = new ArrayList<Candidate>();
    for (int index = titles; index < lines.size(); index++) {
      if (!lines.get(index).isBlank() && !isRule(lines.get(index))) {
        int[] characters = lines.get(index).codePoints().toArray();
        var cells = new ArrayList<String>();
        for (int i = 0; i < starts.size(); i++) {
          int from = Math.min(starts.get(i) - 1, characters.length);
          int to =
              i + 1 < starts.size()
                  ? Math.min(starts.get(i + 1) - 1, characters.length)
                  : characters.length;
          cells.add(new String(characters, from, to - from).strip());
        }
        records.add(new Line(index, cells));
      }
    }
    return records;
  }

  /** Where the lines differ in length, the last column has no size: it takes all that is left. */
  @Nullable Integer size(int column, List<String> records) {
    if (column + 1 < starts.size()) {
      return starts.get(column + 1) - starts.get(column);
    }
    IntSummaryStatistics lengths =
        records.stream()
            .filter(line -> !line.isEmpty())
            .mapToInt(line -> line.codePointCount(0, line.length()))
            .summaryStatistics();
    boolean even =
        lengths.getCount() > 1
            && lengths.getMin() == lengths.getMax()
            && lengths.getMax() >= starts.getLast();
    return even && column > 0 ? lengths.getMax() - starts.getLast() + 1 : null;
  }

  private boolean hasHeaderFirst(List<String> lines) {
    List<Candidate> records = records(lines);
    Candidate header = records.isEmpty() ? null : TableStart.of("", records, null, false).header();
    return header != null && header.cells().stream().noneMatch(cell -> cell.matches("(.* )?\\d+"));
  }

  private static List<Integer> startsOf(List<String> lines) {
    List<BitSet> filled =
        lines.stream()
            .filter(line -> !line.isBlank() && !isRule(line))
            .map(FixedColumns::filled)
            .toList();
    var any = new BitSet();
    filled.forEach(any::or);
    var starts = new ArrayList<>(List.of(1));
    Run before = null;
    for (int from = any.nextSetBit(0);
        from >= 0 && filled.size() > 1;
        from = any.nextSetBit(before.to())) {
      var run = new Run(from, any.nextClearBit(from));
      if (before != null && (run.from() - before.to() > 1 || standsApart(run, filled))) {
        starts.add(1 + boundary(before, run, filled));
      }
      before = run;
    }
    return starts;
  }

  /**
   * After one blank, a run is a column if most lines use it; else it is the end of a long value.
   */
  private static boolean standsApart(Run run, List<BitSet> lines) {
    long used = lines.stream().filter(line -> !line.get(run.from(), run.to()).isEmpty()).count();
    return lines.size() < FEW_LINES ? used == lines.size() : 2 * used > lines.size();
  }

  /** The blanks between two columns go to the one whose longer values would grow into them. */
  private static int boundary(Run left, Run right, List<BitSet> lines) {
    boolean growsLeft =
        isFlush(right, right.to() - 1, lines) && !isFlush(right, right.from(), lines);
    if (!growsLeft) {
      return right.from();
    }
    return isFlush(left, left.to() - 1, lines) ? left.to() : (left.to() + right.from()) / 2;
  }

  /** Whether each line that uses a run fills one place of it. */
  private static boolean isFlush(Run run, int place, List<BitSet> lines) {
    return lines.stream()
        .skip(1)
        .allMatch(line -> line.get(place) || line.get(run.from(), run.to()).isEmpty());
  }

  private static BitSet filled(String line) {
    int[] characters = line.codePoints().toArray();
    var filled = new BitSet();
    for (int i = 0; i < characters.length; i++) {
      filled.set(i, characters[i] != ' ');
    }
    return filled;
  }
}
