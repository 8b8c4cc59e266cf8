package org.sluice.engine.pipeline;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.section.SectionState;

/**
 * What one section did with its records.
 *
 * @param skipped dropped by {@code /INSKIP} and {@code /INSKIP_LAST}, before the section saw them
 * @param lines the summary lines that it wrote
 * @param remarks what an input's reader met
 */
public record SectionCounts(
    long skipped, long filtered, long rejected, long passed, long lines, List<String> remarks)
    implements Serializable {
  static SectionCounts of(SectionState state, long skipped, List<String> remarks) {
    long lines = state.lines() == null ? 0 : state.lines().passed();
    return new SectionCounts(
        skipped, state.filtered(), state.rejected(), state.passed(), lines, remarks);
  }

  static SectionCounts of(@Nullable SectionState state) {
    return state == null ? new SectionCounts(0, 0, 0, 0, 0, List.of()) : of(state, 0, List.of());
  }

  SectionCounts plus(SectionCounts later, List<String> allRemarks) {
    return new SectionCounts(
        skipped + later.skipped,
        filtered + later.filtered,
        rejected + later.rejected,
        passed + later.passed,
        lines + later.lines,
        allRemarks);
  }
}
