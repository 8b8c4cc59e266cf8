package org.sluice.design.profile;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lengths of a column's values, in characters. */
final class LengthSpread {
  private final Bins bins = new Bins(DecimalScale.INSTANCE, 0);
  private long shortest = Long.MAX_VALUE;
  private long longest;
  private long total;
  private long values;

  void add(long length, long times) {
    bins.add(length / Math.powExact(10L, bins.level()), times);
    shortest = Math.min(shortest, length);
    longest = Math.max(longest, length);
    total += length * times;
    values += times;
  }

  void merge(LengthSpread other) {
    bins.merge(other.bins);
    shortest = Math.min(shortest, other.shortest);
    longest = Math.max(longest, other.longest);
    total += other.total;
    values += other.values;
  }

  ColumnProfile.@Nullable Lengths summary() {
    return values == 0
        ? null
        : new ColumnProfile.Lengths(shortest, longest, Math.round(100.0 * total / values) / 100.0);
  }

  List<Bar> bars() {
    return bins.bars(0);
  }
}
