package org.sluice.design.profile;

import org.apache.datasketches.hll.HllSketch;
import org.apache.datasketches.hll.HllUnion;
import org.apache.datasketches.hll.TgtHllType;
import org.jspecify.annotations.Nullable;

/**
 * Estimates how many different hashes there are, whatever their order. When they are very many, one
 * in sixteen tells as much, and the others are spared the sketch.
 */
final class DistinctEstimate {
  /** 32 KiB, for a standard error of 0.6%. */
  private static final int LOG_REGISTERS = 15;

  private static final int SAMPLING_BITS = 4;

  /** A sample of this size has a standard error of 1%. */
  private static final int ENOUGH = 10_000;

  private static final int BETWEEN_CHECKS = 1 << 11;

  private HllSketch sample = newSketch();
  private @Nullable HllSketch all = newSketch();
  private int sampled;

  void add(long[] hashes, int count) {
    for (int i = 0; i < count; i++) {
      add(hashes[i]);
    }
  }

  void add(long hash) {
    if (all != null) {
      all.update(hash);
    }
    if (hash >>> (Long.SIZE - SAMPLING_BITS) == 0) {
      sample.update(hash);
      if (all != null && ++sampled % BETWEEN_CHECKS == 0 && isSampleEnough()) {
        all = null;
      }
    }
  }

  void merge(DistinctEstimate other) {
    sample = union(sample, other.sample);
    all = all == null || other.all == null ? null : union(all, other.all);
  }

  long count() {
    return Math.round(
        all == null || isSampleEnough()
            ? Math.scalb(sample.getCompositeEstimate(), SAMPLING_BITS)
            : all.getCompositeEstimate());
  }

  private boolean isSampleEnough() {
    return sample.getCompositeEstimate() >= ENOUGH;
  }

  private static HllSketch newSketch() {
    return new HllSketch(LOG_REGISTERS, TgtHllType.HLL_8);
  }

  private static HllSketch union(HllSketch one, HllSketch other) {
    var union = new HllUnion(LOG_REGISTERS);
    union.update(one);
    union.update(other);
    return union.getResult(TgtHllType.HLL_8);
  }
}
