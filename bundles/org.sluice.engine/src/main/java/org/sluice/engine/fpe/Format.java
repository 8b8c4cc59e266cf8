package org.sluice.engine.fpe;

import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Texts;

/** What a format-preserving function keeps of a value, and what it enciphers. */
public interface Format {
  /** Names the key that this format derives. */
  String purpose();

  /**
   * Copies a value, and lists the places of the copy that are to change.
   *
   * @throws BadValue if the value is not of this format
   */
  void read(Texts values, int row, Texts out, Places places);

  /** Whether six or more ASCII digits, and no other place, are exactly the standard's FF1. */
  default boolean hasStandardDigits() {
    return false;
  }

  /** Mends a value whose places have changed. */
  default void complete(Texts out, int row) {}
}
