package org.sluice.engine.fpe;

import org.jspecify.annotations.Nullable;

/**
 * Results of small shapes that one thread has seen. They cost the most rounds, and repeat the most.
 */
final class KnownRanks {
  static final int UNKNOWN = -1;

  /** Enough for every postal code of five digits. */
  private static final int SLOTS = 1 << 17;

  private final @Nullable Shape[] shapes = new Shape[SLOTS];
  private final int[] results = new int[SLOTS];
  private final int[] ranks = new int[SLOTS];

  int get(Shape shape, int rank) {
    int slot = slot(shape, rank);
    return shape.equals(shapes[slot]) && ranks[slot] == rank ? results[slot] : UNKNOWN;
  }

  void put(Shape shape, int rank, int result) {
    int slot = slot(shape, rank);
    shapes[slot] = shape;
    ranks[slot] = rank;
    results[slot] = result;
  }

  private static int slot(Shape shape, int rank) {
    return (shape.hashCode() + rank) & (SLOTS - 1);
  }
}
