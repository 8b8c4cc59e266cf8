package org.sluice.engine.aggregate;

import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Aggregation;

/** How far an output's aggregates have come. Each batch takes it from the one before. */
public final class Standing {
  final Accumulator[] accumulators;

  /** The last record of the open group; null if it has none yet. */
  @Nullable Last last;

  /** What a summary line needs of a record whose batch has gone; NULLs are left out. */
  record Last(long origin, Map<Integer, byte[]> columns) {}

  public Standing(Aggregation aggregation) {
    this(aggregation.aggregates().stream().map(Accumulator::new).toArray(Accumulator[]::new));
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
