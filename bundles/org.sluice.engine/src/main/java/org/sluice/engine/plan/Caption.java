package org.sluice.engine.plan;

import java.io.Serializable;
import java.util.List;

/**
 * A {@code /HEADREC} or {@code /FOOTREC}.
 *
 * @param text in which each {@code %s} takes the next argument while there is one
 */
public record Caption(String text, List<Argument> arguments) implements Serializable {
  public Caption {
    arguments = List.copyOf(arguments);
  }

  /** What a caption can say about the run. */
  public enum Argument {
    USER,
    ISO_DATE,
    ISO_TIMESTAMP,
    AMERICAN_DATE,
    AMERICAN_TIMESTAMP
  }
}
