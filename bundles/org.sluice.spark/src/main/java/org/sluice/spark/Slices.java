package org.sluice.spark;

import java.util.List;
import java.util.SortedMap;
import org.sluice.engine.run.SliceResult;
import org.sluice.engine.work.Carry;

/** Slices of a run that follow each other, numbered from 0. */
interface Slices {
  int count();

  /** How many records a slice has; 0 if that is not known. */
  long records(int slice);

  /** Runs some of them side by side, each from a carry, and returns their results in order. */
  List<SliceResult> attempt(SortedMap<Integer, Carry> carries);

  /** Says that the last attempt at a slice is the one that counts. */
  default void accept(int slice) {}
}
