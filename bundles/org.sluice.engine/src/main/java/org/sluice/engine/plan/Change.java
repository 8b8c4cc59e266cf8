package org.sluice.engine.plan;

import java.io.Serializable;
import java.util.List;

/**
 * What an output does to its target.
 *
 * @param keys the ids of the output's fields on which an update or a deletion matches
 */
public record Change(Mode mode, List<Integer> keys) implements Serializable {
  public static final Change UNSTATED = new Change(Mode.UNSTATED, List.of());

  public Change {
    keys = List.copyOf(keys);
  }

  /** The statement that the output has. */
  public enum Mode {
    /** A file is replaced. A table is added to, or masked in place if it is also the source. */
    UNSTATED,
    APPEND,
    CREATE,
    UPDATE,
    DELETE
  }
}
