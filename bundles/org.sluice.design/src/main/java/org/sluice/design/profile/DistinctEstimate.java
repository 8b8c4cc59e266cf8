package org.sluice.design.profile;

import java.util.stream.Stream;
import org.apache.datasketches.hll.HllSketch;
import org.apache.datasketches.hll.HllUnion;
import org.apache.datasketches.hll.TgtHllType;

/**
 * Estimates how many different hashes there are, whatever their order. When they are very many, one
 * in 8, 64 or 512 tells as much, and the others are spared the sketches.
 */
final class DistinctEstimate {
  /** 32 KiB, for a standard error of 0.6%. */
  private static final int LOG_REGISTERS = 15;

  /** Each level's sample is of the hashes that start with so many more zeros. */
  private static final int BITS_PER_LEVEL = 3;

  private static final int LEVELS = 4;

  /** A sample of this size has a standard error of 1%. */
  private static final int ENOUGH = 10_000;

  private static final int BETWEEN_CHECKS = 1 << 11;

  private final HllSketch[] samples =
      Stream.generate(DistinctEstimate::newSketch).limit(LEVELS).toArray(HllSketch[]::new);

  /** The samples before this one are no longer kept up. */
  private int finest;

  private int sampled;

  void add(long[] hashes, int count) {
    int zeros = finest * BITS_PER_LEVEL;
    for (int i = 0; i < count; i++) {
      if (Long.numberOfLeadingZeros(hashes[i]) >= zeros) {
        add(hashes[i]);
      }
    }
  }

  void add(long hash) {
    int deepest = Math.min(Long.numberOfLeadingZeros(hash) / BITS_PER_LEVEL, LEVELS - 1);
    for (int level = finest; level <= deepest; level++) {
      samples[level].update(hash);
    }
    if (deepest > finest && ++sampled % BETWEEN_CHECKS == 0) {
      settle();
    }
  }

  void merge(DistinctEstimate other) {
    finest = Math.max(finest, other.finest);
    for (int level = finest; level < LEVELS; level++) {
      samples[level] = union(samples[level], other.samples[level]);
    }
  }

  /**
   * The usual estimate is a little closer, but depends on the order of the hashes. DataSketches
   * means the composite one for its own tools, so check it when upgrading.
   */
  long count() {
    settle();
    return Math.round(Math.scalb(samples[finest].getCompositeEstimate(), finest * BITS_PER_LEVEL));
  }

  /** Moves on to the smallest sample that is large enough. */
  private void settle() {
    while (finest < LEVELS - 1 && samples[finest + 1].getCompositeEstimate() >= ENOUGH) {
      finest++;
    }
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
