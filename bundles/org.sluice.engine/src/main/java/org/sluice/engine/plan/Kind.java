package org.sluice.engine.plan;

/** How values compare and compute, whatever their spelling. */
public enum Kind {
  TEXT("text"),
  NUMBER("a number"),
  DATE("a date"),
  TIME("a time"),
  TIMESTAMP("a timestamp"),
  CONDITION("a condition");

  private final String phrase;

  Kind(String phrase) {
    this.phrase = phrase;
  }

  /** The kind as a message names it, such as "a number". */
  public String phrase() {
    return phrase;
  }

  public boolean isTemporal() {
    return this == DATE || this == TIME || this == TIMESTAMP;
  }
}
