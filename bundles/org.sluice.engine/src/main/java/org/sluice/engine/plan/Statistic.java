package org.sluice.engine.plan;

/** What an aggregate computes, named as its statement is. */
public enum Statistic {
  SUM,
  AVERAGE,
  MINIMUM,
  MAXIMUM,
  COUNT;

  /** Whether its result is one of the values. */
  public boolean picks() {
    return this == MINIMUM || this == MAXIMUM;
  }
}
