package org.sluice.design.profile;

import java.util.List;
import org.apache.datasketches.hll.HllSketch;
import org.apache.datasketches.hll.HllUnion;
import org.apache.datasketches.hll.TgtHllType;
import org.jspecify.annotations.Nullable;

/** Counts each value while they are few, and from then on only estimates how many there are. */
final class DistinctValues {
  /** 32 KiB, for a standard error of 0.6%. */
  private static final int LOG_REGISTERS = 15;

  private final int limit;
  private @Nullable Tally few;
  private @Nullable HllSketch many;

  DistinctValues(int limit) {
    this.limit = limit;
    this.few = new Tally(limit);
  }

  /** Returns the value's number, in the order of first sight; or {@link Tally#FULL}. */
  int add(byte[] data, int from, int to, long hash) {
    int entry = few == null ? Tally.FULL : few.add(data, from, to, hash, 1);
    if (entry == Tally.FULL) {
      sketch().update(hash);
    }
    return entry;
  }

  void merge(DistinctValues other) {
    Tally theirs = other.few;
    if (theirs == null) {
      var union = new HllUnion(LOG_REGISTERS);
      union.update(sketch());
      union.update(other.sketch());
      many = union.getResult(TgtHllType.HLL_8);
      return;
    }
    for (int entry = 0; entry < theirs.size(); entry++) {
      if (few == null || few.add(theirs, entry) == Tally.FULL) {
        sketch().update(theirs.hash(entry));
      }
    }
  }

  /** The count among so many values. */
  ColumnProfile.Distinct count(long values) {
    if (few != null) {
      return new ColumnProfile.Distinct(few.size(), true);
    }
    // Unlike the plain estimate, this one does not depend on the order of the values.
    long estimate = Math.round(sketch().getCompositeEstimate());
    return new ColumnProfile.Distinct(Math.clamp(estimate, limit + 1L, values), false);
  }

  /** None if there are too many values to count each. */
  List<Bar> commonest(int most) {
    return few == null ? List.of() : few.commonest(most);
  }

  private HllSketch sketch() {
    if (many == null) {
      many = new HllSketch(LOG_REGISTERS, TgtHllType.HLL_8);
      for (int entry = 0; few != null && entry < few.size(); entry++) {
        many.update(few.hash(entry));
      }
      few = null;
    }
    return many;
  }
}
