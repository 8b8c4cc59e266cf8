package org.sluice.design.profile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.design.dataclass.Finding;
import org.sluice.engine.plan.DataType;

/**
 * What a column holds. NULL is counted in {@code nulls} and nowhere else.
 *
 * @param misfits values that are not of the type, which was found from the source's start
 * @param range null if there are no values
 * @param patterns the commonest first
 */
public record ColumnProfile(
    String name,
    DataType type,
    long nulls,
    long misfits,
    Distinct distinct,
    @Nullable Range range,
    @Nullable Lengths lengths,
    List<Bar> patterns,
    Histogram histogram,
    @Nullable Finding finding) {
  public ColumnProfile {
    patterns = List.copyOf(patterns);
  }

  /** How many different spellings there are. */
  public record Distinct(long count, boolean exact) {
    /** With a tilde if it is an estimate. */
    public String text() {
      return (exact ? "" : "~") + Figures.count(count);
    }
  }

  public record Range(String least, String greatest) {}

  /** In characters. */
  public record Lengths(long shortest, long longest, double average) {
    public String text() {
      return shortest == longest ? Figures.count(shortest) : shortest + " to " + longest;
    }
  }

  /** Its class and the reason for it, or empty text. */
  public String classText() {
    return finding == null ? "" : finding.dataClass().name() + " (" + finding.reason() + ")";
  }
}
