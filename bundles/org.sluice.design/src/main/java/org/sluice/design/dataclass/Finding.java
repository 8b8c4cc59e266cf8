package org.sluice.design.dataclass;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * That a column is personal, and why. It holds none of the column's values.
 *
 * @param holds the classes that were seen inside a column of {@link StandardClass#FREE_TEXT}
 */
public record Finding(DataClass dataClass, Basis basis, List<DataClass> holds) {
  public Finding {
    holds = List.copyOf(holds);
  }

  /** What gave the column away. */
  public enum Basis {
    /** The name alone, as there are no values or any would do. */
    NAME,
    NAME_AND_VALUES,
    VALUES
  }

  /** A few words for people, such as "by its values" or "holds EMAIL, PHONE". */
  public String reason() {
    if (!holds.isEmpty()) {
      return holds.stream().map(DataClass::name).collect(joining(", ", "holds ", ""));
    }
    return switch (basis) {
      case NAME -> "by its name";
      case NAME_AND_VALUES -> "by its name and values";
      case VALUES -> "by its values";
    };
  }
}
