package org.sluice.engine.aggregate;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Aggregation;
import org.sluice.engine.resource.Memory;
import org.sluice.engine.resource.Reservation;
import org.sluice.engine.work.Blob;

/** How far an output's aggregates have come. Each batch takes it from the one before. */
public final class Standing {
  /** Room for the longest window of numbers, whatever the run's memory. */
  private static final long FREE_BYTES = 48 << 20;

  final Accumulator[] accumulators;

  /** The last record of the open group; null if it has none yet. */
  @Nullable Last last;

  /** What a summary line needs of a record whose batch has gone; NULLs are left out. */
  record Last(long origin, Map<Integer, Blob> columns) implements Serializable {}

  Standing(Aggregation aggregation, Memory memory) {
    var windows = new Reservation(memory, FREE_BYTES);
    accumulators =
        aggregation.aggregates().stream()
            .map(each -> new Accumulator(each, windows))
            .toArray(Accumulator[]::new);
  }

  private Standing(Accumulator[] accumulators) {
    this.accumulators = accumulators;
  }

  /** For a batch that may have to start again from this one. */
  public Standing copy() {
    var copy =
        new Standing(
            Arrays.stream(accumulators).map(Accumulator::copy).toArray(Accumulator[]::new));
    copy.last = last;
    return copy;
  }
}
