package org.sluice.engine.batch;

/** A column of any kind. */
public sealed interface Vector permits Texts, Numbers, Moments, Flags {
  /** Makes room for a new batch. A row's value is undefined until it is set. */
  void reset(int rows);

  boolean isNull(int row);

  void setNull(int row);

  /** The length for an array that has become too short for so many rows. */
  static int capacityFor(int rows) {
    return rows + rows / 4;
  }
}
