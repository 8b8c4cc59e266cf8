package org.sluice.engine.fake;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Repertoire;

/** A piece that takes one number, by which it picks among its values. */
public interface Series extends Piece {
  long count();

  /** Writes the value with an index from 0, and returns its end. */
  int writeValue(long index, byte[] buffer, int at);

  /** What all its values are made of, if that is known by now. */
  @Nullable Repertoire repertoire();

  @Override
  default int write(LongSupplier numbers, byte[] buffer, int at) {
    return writeValue(Piece.pick(numbers, count()), buffer, at);
  }
}
