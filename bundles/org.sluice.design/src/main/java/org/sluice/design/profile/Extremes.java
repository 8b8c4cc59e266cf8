package org.sluice.design.profile;

import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Vector;

/** The least and the greatest of the values that it is offered, as two rows of a vector. */
abstract class Extremes<V extends Vector> {
  private static final int LEAST = 0;
  private static final int GREATEST = 1;

  private final V kept;
  private boolean empty = true;

  /** Takes a new vector. */
  Extremes(V kept) {
    this.kept = kept;
    kept.reset(2);
  }

  abstract int compare(V values, int row, V others, int otherRow);

  abstract void copy(V values, int row, V target, int targetRow);

  abstract String spell(V values, int row);

  /** The value must not be NULL. */
  final void offer(V values, int row) {
    if (empty || compare(values, row, kept, LEAST) < 0) {
      copy(values, row, kept, LEAST);
    }
    if (empty || compare(values, row, kept, GREATEST) > 0) {
      copy(values, row, kept, GREATEST);
    }
    empty = false;
  }

  final void merge(Extremes<V> other) {
    if (!other.empty) {
      offer(other.kept, LEAST);
      offer(other.kept, GREATEST);
    }
  }

  final ColumnProfile.@Nullable Range range() {
    return empty ? null : new ColumnProfile.Range(spell(kept, LEAST), spell(kept, GREATEST));
  }
}
