package org.sluice.engine.eval;

import org.jspecify.annotations.Nullable;

/** A step that can tell "why this value?" more than its result. */
public interface Explained extends Node.Step {
  /** How a row that has just been computed got its value. */
  Reason explain(int row);

  /**
   * What was used on the way to a value.
   *
   * @param value null for NULL
   */
  record Reason(String label, @Nullable String value) {}
}
