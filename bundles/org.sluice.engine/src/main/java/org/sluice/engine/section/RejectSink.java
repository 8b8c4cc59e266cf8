package org.sluice.engine.section;

import org.sluice.engine.plan.TextFormat;

/** Takes a section's bad records, one thread at a time and in a fixed order. */
@FunctionalInterface
public interface RejectSink {
  /**
   * Takes one.
   *
   * @param message with its place, as in {@code in.csv:3: field qty: "oops" is not a number}
   * @param record as the reader had it, with its line end
   * @param format that of the record's input
   */
  void reject(String message, byte[] record, TextFormat format);
}
