package org.sluice.engine.plan;

/** The comparisons. {@code CT} and {@code NC} are "contains" and "does not contain". */
public enum Relation {
  EQ,
  NE,
  GT,
  GE,
  LT,
  LE,
  CT,
  NC;

  public boolean isContainment() {
    return this == CT || this == NC;
  }
}
