package org.sluice.engine.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a finished run did.
 *
 * @param duplicates records that {@code /NODUPLICATES} or {@code /DUPLICATESONLY} dropped
 * @param remarks what happened to values on the way, such as text cut to its size
 */
public record Summary(
    List<Section> sections, long duplicates, List<String> remarks, Duration time) {
  public Summary {
    sections = List.copyOf(sections);
    remarks = List.copyOf(remarks);
  }

  /** The kinds of section. */
  public enum Role {
    INPUT,
    /** Its rows are the pairs and the records without a match, and its kind is its filter. */
    JOIN,
    INREC,
    OUTPUT
  }

  /**
   * The records of one section: {@code read = filtered + rejected + passed}.
   *
   * @param name the paths as the script spells them
   * @param filtered dropped by a filter, a skip or a limit
   * @param passed handed on or, for an output, written
   * @param summaryLines null unless the records that passed were summed up, in so many lines
   * @param rejectPath the reject file as the script spells it
   */
  public record Section(
      Role role,
      String name,
      long filtered,
      long rejected,
      long passed,
      @Nullable Long summaryLines,
      @Nullable String rejectPath) {
    public long read() {
      return filtered + rejected + passed;
    }
  }

  /** The summary for people: a line for each section, the remarks, and the time. */
  public List<String> lines() {
    var lines = new ArrayList<String>();
    int width = 0;
    for (Section section : sections) {
      width = Math.max(width, section.name().length());
    }
    for (Section section : sections) {
      lines.add(line(section, width));
    }
    if (duplicates > 0) {
      int beforeOutputs =
          (int) sections.stream().filter(each -> each.role() != Role.OUTPUT).count();
      lines.add(beforeOutputs, line("sort", "", width) + count(duplicates) + " dropped");
    }
    lines.addAll(remarks);
    lines.add(doneIn(time));
    return lines;
  }

  /** A formatter or a BigDecimal would add several milliseconds to each job. */
  public static String doneIn(Duration time) {
    int hundredths = time.toMillisPart() / 10;
    return "done in " + time.toSeconds() + "." + hundredths / 10 + hundredths % 10 + " s";
  }

  private static String line(Section section, int width) {
    StringBuilder line =
        line(section.role().name().toLowerCase(Locale.ROOT), section.name(), width);
    line.append(count(section.read()))
        .append(
            switch (section.role()) {
              case INPUT -> " read";
              case JOIN -> " found";
              case INREC, OUTPUT -> " received";
            });
    line.append(", ").append(count(section.filtered())).append(" filtered");
    line.append(", ").append(count(section.rejected())).append(" rejected");
    line.append(", ").append(count(section.passed()));
    if (section.summaryLines() != null) {
      line.append(" summed up, ").append(count(section.summaryLines()));
    }
    line.append(section.role() == Role.OUTPUT ? " written" : " passed");
    if (section.rejected() > 0 && section.rejectPath() != null) {
      line.append("; rejects in ").append(section.rejectPath());
    }
    return line.toString();
  }

  private static StringBuilder line(String label, String name, int width) {
    return new StringBuilder(label)
        .repeat(' ', "output ".length() - label.length())
        .append(name)
        .repeat(' ', width - name.length() + 2);
  }

  static String count(long count) {
    var digits = new StringBuilder().append(count);
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }
}
