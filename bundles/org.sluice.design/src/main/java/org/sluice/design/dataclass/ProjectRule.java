package org.sluice.design.dataclass;

import com.google.re2j.Pattern;
import java.util.Set;

/** One way in which a project's file recognises a class. */
sealed interface ProjectRule {
  DataClass dataClass();

  /**
   * Values that match a pattern.
   *
   * @param inText finds such a value between the words of a longer one
   */
  record ByPattern(DataClass dataClass, Pattern whole, Pattern inText) implements ProjectRule {}

  /** Values that are in a set, which is held in lower case. */
  record BySet(DataClass dataClass, Set<String> values) implements ProjectRule {}

  /** Columns whose names match a pattern, whatever they hold. */
  record ByColumn(DataClass dataClass, Pattern name) implements ProjectRule {}
}
