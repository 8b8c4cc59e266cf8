package org.sluice.engine.sort;

/** The size that parts aim at: so many bytes, or so many entries if that is less. */
public record PartSize(int bytes, int entries) {
  private static final int SAMPLES_PER_PART = 8;

  /** What an entry counts for, in bytes. */
  int weight(int size) {
    return Math.max(size, bytes / entries);
  }

  /** The weight of the entries that one sample stands for. */
  int sampleWeight() {
    return Math.max(1, bytes / SAMPLES_PER_PART);
  }
}
