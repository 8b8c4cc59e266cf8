package org.sluice.engine.plan;

/** Which of the matching entries of a set a field takes. */
public enum Selection {
  ANY,
  ALL,
  ONCE,
  SUFFIX,
  FIRST,
  LAST,
  ROW,
  PERMUTE;

  /** Whether it goes through the entries in turn, and so counts records. */
  public boolean takesTurns() {
    return this == ALL || this == ONCE || this == SUFFIX || this == PERMUTE;
  }
}
