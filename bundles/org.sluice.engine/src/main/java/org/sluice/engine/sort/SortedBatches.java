package org.sluice.engine.sort;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a pile's batches lie, for as long as they have come in order and so need no sort. */
final class SortedBatches {
  private final List<Stretch> stretches = new ArrayList<>();
  private byte @Nullable [] lastEntry;
  private volatile boolean broken;

  private record Stretch(Slab slab, int start, int end) {}

  /**
   * Whether a batch is in order within itself, unless that no longer matters. Any thread may ask.
   */
  boolean admits(Part batch) {
    return !broken && batch.isSorted();
  }

  /** Notes the place of the next batch, with what {@link #admits} said of it. */
  void add(Part batch, boolean admitted, Slab slab, int start) {
    if (broken || batch.count() == 0) {
      return;
    }
    broken =
        !admitted
            || (lastEntry != null
                && Entry.compare(lastEntry, 0, batch.data(), batch.offset(0), 0) > 0);
    lastEntry = batch.entry(batch.count() - 1);
    stretches.add(new Stretch(slab, start, start + batch.size()));
  }

  /** Whether the pile has entries, and all are in order. */
  boolean areAll() {
    return !broken && !stretches.isEmpty();
  }

  int count() {
    return stretches.size();
  }

  /** Fills a part with one batch. */
  void collect(Part part, int index) {
    Stretch stretch = stretches.get(index);
    part.clear();
    part.extend(stretch.slab().data(), stretch.start(), stretch.end());
  }

  void clear() {
    stretches.clear();
    lastEntry = null;
    broken = false;
  }
}
