package org.sluice.engine.fake;

import java.util.function.LongSupplier;
import org.sluice.engine.batch.Texts;

/** Writes an invented value, or a stretch of one, as a stream of 64-bit numbers decides. */
public interface Piece {
  /** The most bytes that it writes. */
  int longest();

  /** Writes to a buffer with room for the longest and slack, and returns the end. */
  int write(LongSupplier numbers, byte[] buffer, int at);

  /** Appends a value to a column. */
  default void put(LongSupplier numbers, Texts column, int row) {
    int at = column.reserve(longest());
    column.finish(row, write(numbers, column.data(), at));
  }

  /** Takes one number, and scales it from the unsigned 64-bit range down to 0 to count - 1. */
  static long pick(LongSupplier numbers, long count) {
    return Math.unsignedMultiplyHigh(numbers.getAsLong(), count);
  }
}
