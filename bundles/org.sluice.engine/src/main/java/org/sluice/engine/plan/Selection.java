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
  PERMUTE
}
