package org.sluice.engine.store;

/** What a store knows a value to be, and how it is spelt in a field of no type of its own. */
public enum ValueKind {
  TEXT,
  /** Text whose final blanks mean nothing, as in {@code CHAR(n)}. */
  PADDED_TEXT,
  INTEGER,
  /** Without an exponent. */
  DECIMAL,
  /** The shortest decimal that reads back the same. */
  FLOAT,
  /** {@code true} or {@code false}. */
  BOOLEAN,
  /** Lower-case hex. */
  BINARY,
  /** {@code 2021-03-09}. */
  DATE,
  /** {@code 14:05:09}, with a fraction if it has one. */
  TIME,
  /** {@code 2021-03-09 14:05:09}, with a fraction if it has one. */
  TIMESTAMP,
  /** A point in time, spelt as a timestamp in UTC. */
  INSTANT,
  UUID,
  JSON,
  /** Anything else, as its store spells it. */
  OTHER,
  /** Of a column whose values each have their own kind, in {@link RecordBatch#tags}. */
  VARYING;

  /** The first byte of a {@linkplain RecordBatch#tags tag}. */
  @SuppressWarnings("EnumOrdinal") // No tag outlives its run.
  public byte tag() {
    return (byte) ordinal();
  }
}
