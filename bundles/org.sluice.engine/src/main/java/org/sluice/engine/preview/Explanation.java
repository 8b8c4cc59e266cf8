package org.sluice.engine.preview;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Span;

/**
 * Why a cell has its value.
 *
 * @param file the source that the record comes from
 * @param line the line on which it starts
 * @param record that line's text
 * @param steps from the stored fields to the cell, in the order in which they were computed
 */
public record Explanation(String file, long line, String record, List<Step> steps) {
  public Explanation {
    steps = List.copyOf(steps);
  }

  /**
   * One value on the way.
   *
   * @param label a field's name, or a call or test such as {@code replace_chars(SSN, "*", 1, 5)}
   * @param value null for NULL
   */
  public record Step(String label, @Nullable String value, Span at) {}
}
