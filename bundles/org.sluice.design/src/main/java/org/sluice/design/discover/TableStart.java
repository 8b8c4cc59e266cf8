package org.sluice.design.discover;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.delimited.FirstRecords;
import org.sluice.engine.delimited.HeaderRules;
import org.sluice.engine.delimited.HeaderRules.Candidate;
import org.sluice.engine.delimited.Headings;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Input;

/**
 * Where a table starts among the first lines of a file or a sheet. With no field's name to look
 * for, a header is known by being written unlike the lines below it.
 *
 * @param titles the records above the table
 * @param header null if the table has none
 * @param records those below the header
 * @param sure false if nothing told whether the first line is a header
 */
record TableStart(int titles, @Nullable Candidate header, List<Candidate> records, boolean sure) {
  private static final Pattern YEAR = Pattern.compile("(19|20)\\d\\d");

  private static final Pattern USUAL_HEADING =
      Pattern.compile(
          "(?i)id|(first|last|full|sur)?name|city|country|address|email|phone|date|code|status|description|category");

  /** How a cell is written. */
  private enum Style {
    ABSENT,
    YEAR,
    /** Digits and no letters. */
    VALUE,
    /** Letters with digits or an at sign. */
    CODE,
    LOWER_CASE,
    UPPER_CASE,
    CAPITALISED;

    boolean isWords() {
      return this == LOWER_CASE || this == UPPER_CASE || this == CAPITALISED;
    }
  }

  private enum Verdict {
    HEADER,
    DATA,
    UNKNOWN
  }

  /**
   * @param stated as in {@link Hints#headerLine}
   * @param likely whether files of this kind usually have a header
   */
  static TableStart of(
      String file, List<Candidate> lines, @Nullable Integer stated, boolean likely) {
    if (stated != null) {
      return stated == Input.NO_HEADER
          ? new TableStart(0, null, lines, true)
          : stated(file, lines, stated);
    }
    int first = titlesIn(lines);
    Verdict verdict = verdict(lines, first);
    if (verdict == Verdict.HEADER || (verdict == Verdict.UNKNOWN && (likely || first > 0))) {
      return new TableStart(
          first, lines.get(first), below(lines, first), verdict == Verdict.HEADER);
    }
    int titles =
        (int) IntStream.range(0, first).takeWhile(i -> verdict(lines, i) != Verdict.DATA).count();
    return new TableStart(
        titles, null, lines.subList(titles, lines.size()), verdict == Verdict.DATA);
  }

  /** From 1, or {@link Input#NO_HEADER}. */
  int headerLine() {
    return header == null ? Input.NO_HEADER : header.index() + 1;
  }

  /** Tells the user of whatever was left out or presumed. */
  void explain(Consumer<String> notes) {
    if (!sure) {
      notes.accept(
          header == null
              ? "nothing shows a header, so the first line is read as data; if it is one, state the header line"
              : "line "
                  + headerLine()
                  + " is taken for the header; if it is data, state that there is none");
    }
    if (titles > 0) {
      int first = (header == null ? records.getFirst() : header).index() + 1;
      notes.accept("the table starts on line " + first + "; the lines above it are skipped");
    }
  }

  private static TableStart stated(String file, List<Candidate> lines, int line) {
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).index() == line - 1) {
        return new TableStart(0, lines.get(i), below(lines, i), true);
      }
    }
    throw new JobFailure(file + ":" + line + ": this line holds no headings");
  }

  private static List<Candidate> below(List<Candidate> lines, int index) {
    return lines.subList(index + 1, lines.size());
  }

  private static int titlesIn(List<Candidate> lines) {
    int sought = Math.min(lines.size(), HeaderRules.LINES);
    int first = IntStream.range(0, sought).filter(i -> !isTitle(lines, i)).findFirst().orElse(0);
    for (int i = first + 1; i < sought - 1; i++) {
      // A block of labels and their values ends with an empty line.
      if (lines.get(i).index() > lines.get(i - 1).index() + 1) {
        boolean headsTable =
            !isTitle(lines, i)
                && verdict(lines, i) == Verdict.HEADER
                && i - first < lines.size() - i;
        return headsTable
                && !lines.get(i).cells().equals(lines.get(first).cells())
                && !readsLikeData(lines, first + 1, i)
            ? i
            : first;
      }
    }
    return first;
  }

  /** Whether some lines continue into the table further down, so that they are its records. */
  private static boolean readsLikeData(List<Candidate> lines, int from, int header) {
    List<Style> styles = stylesOf(below(lines, header), lines.get(header).cells().size());
    return from == header
        ? styles.stream().allMatch(Style::isWords)
        : lines.subList(from, header).stream()
            .allMatch(line -> stylesOf(List.of(line), styles.size()).equals(styles));
  }

  private static boolean isTitle(List<Candidate> lines, int index) {
    Candidate line = lines.get(index);
    List<Candidate> rest = below(lines, index);
    int width = line.cells().size();
    long fuller =
        rest.stream().filter(other -> other.filledCells() >= 2 * line.filledCells()).count();
    long longer = rest.stream().filter(other -> reach(other) > width).count();
    if (2 * Math.max(fuller, longer) > rest.size() || (fuller > 0 && line.filledCells() == 1)) {
      return true;
    }
    boolean label = line.filledCells() == 2 && line.cells().getFirst().strip().endsWith(":");
    boolean odd = !rest.isEmpty() && width != FirstRecords.usualWidth(rest);
    return rest.size() > 1 && (label || (odd && verdict(lines, index + 1) == Verdict.HEADER));
  }

  /** The cells up to the last that is filled. */
  static int reach(Candidate line) {
    return line.cells().size()
        - (int) line.cells().reversed().stream().takeWhile(String::isBlank).count();
  }

  /**
   * Columns of numbers, dates and codes have the say; letter case and usual headings count only
   * without them.
   */
  private static Verdict verdict(List<Candidate> lines, int index) {
    List<String> cells = lines.get(index).cells();
    List<Style> usual = stylesOf(below(lines, index), cells.size());
    int votes = 0;
    boolean otherCase = false;
    for (int i = 0; i < cells.size(); i++) {
      Style own = styleOf(cells.get(i));
      if (own != Style.ABSENT && usual.get(i).isWords()) {
        otherCase |= own != usual.get(i);
      } else if (own != Style.ABSENT && usual.get(i) != Style.ABSENT) {
        votes += own == usual.get(i) ? -1 : own == Style.VALUE ? 0 : 1;
      }
    }
    if (votes != 0) {
      return votes > 0 ? Verdict.HEADER : Verdict.DATA;
    }
    if (cells.stream().allMatch(cell -> styleOf(cell) == Style.VALUE || cell.isBlank())) {
      return Verdict.DATA;
    }
    boolean identifiers = cells.stream().allMatch(cell -> cell.matches("[a-z_]+|[A-Z_]+"));
    boolean named = cells.stream().map(Headings::plain).anyMatch(USUAL_HEADING.asMatchPredicate());
    return named || (otherCase && identifiers) ? Verdict.HEADER : Verdict.UNKNOWN;
  }

  /** For each column, the style of most of its cells. */
  private static List<Style> stylesOf(List<Candidate> records, int width) {
    var styles = new ArrayList<Style>();
    for (int i = 0; i < width; i++) {
      var counts = new EnumMap<Style, Integer>(Style.class);
      for (Candidate record : records.subList(0, Math.min(records.size(), HeaderRules.LINES))) {
        if (i < record.cells().size()) {
          counts.merge(styleOf(record.cells().get(i)), 1, Integer::sum);
        }
      }
      counts.remove(Style.ABSENT);
      styles.add(
          counts.entrySet().stream()
              .max(Map.Entry.comparingByValue())
              .map(Map.Entry::getKey)
              .orElse(Style.ABSENT));
    }
    return styles;
  }

  private static Style styleOf(String cell) {
    String text = cell.strip();
    boolean letters = text.chars().anyMatch(Character::isLetter);
    boolean digits = text.chars().anyMatch(Character::isDigit);
    if ((!letters && !digits) || ColumnStudy.NULL_SPELLINGS.contains(text)) {
      return Style.ABSENT;
    }
    if (!letters) {
      return YEAR.matcher(text).matches() ? Style.YEAR : Style.VALUE;
    }
    if (digits || text.contains("@")) {
      return Style.CODE;
    }
    if (Character.isLowerCase(text.charAt(0))) {
      return Style.LOWER_CASE;
    }
    return text.chars().anyMatch(Character::isLowerCase) ? Style.CAPITALISED : Style.UPPER_CASE;
  }
}
