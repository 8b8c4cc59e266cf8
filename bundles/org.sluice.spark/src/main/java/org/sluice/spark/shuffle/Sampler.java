package org.sluice.spark.shuffle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.sluice.engine.sort.Part;
import org.sluice.engine.sort.PartConsumer;
import org.sluice.engine.work.Blob;
import org.sluice.engine.work.Ticket;

/** Hands on a piece's sorted entries as blocks, and picks keys from them at even steps. */
public final class Sampler implements PartConsumer {
  private static final int SAMPLES = 64;

  /** A file that cannot be cut may be worth many ranges. */
  private static final int LONGEST_STEP = 1 << 19;

  private static final int LONGEST_KEY = 1024;

  private final SplittableRandom random;
  private final Consumer<byte[]> blocks;
  private final List<KeySample> samples = new ArrayList<>();
  private long step = 1;
  private long next;

  /**
   * Pieces are picked from at different places, by their seeds, or like ones would give like keys.
   */
  public Sampler(long seed, Consumer<byte[]> blocks) {
    this.random = new SplittableRandom(seed);
    this.blocks = blocks;
  }

  /** Is called before the first part. */
  public Sampler expecting(long entries) {
    step = Math.clamp(entries / SAMPLES, 1, LONGEST_STEP);
    next = random.nextLong(step);
    return this;
  }

  public List<KeySample> samples() {
    return samples;
  }

  @Override
  public void accept(Ticket ticket, Part part) {
    if (part.count() == 0) {
      return;
    }
    byte[] block = part.entries(0, part.count());
    for (; next < part.count(); next += step) {
      int start = part.keyStart((int) next);
      int length = part.keyEnd((int) next) - start;
      byte[] key = Arrays.copyOfRange(part.data(), start, start + Math.min(length, LONGEST_KEY));
      samples.add(
          new KeySample(new Blob(key), length <= LONGEST_KEY, step * block.length / part.count()));
    }
    next -= part.count();
    blocks.accept(block);
  }
}
