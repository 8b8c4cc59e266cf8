package org.sluice.engine.random;

import java.nio.ByteBuffer;
import java.util.function.LongSupplier;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.fake.Piece;

/**
 * One rule's random numbers, for one thread: as many as it needs for each record. They come from a
 * fast keyed mix of the record's number, which is not a cipher.
 */
public final class Dice implements LongSupplier {
  public static final int KEY_BYTES = 32;

  /** The step and the multipliers of Steele, Lea and Flood's SplitMix64. */
  private static final long STEP = 0x9E3779B97F4A7C15L;

  private static final long FIRST_MULTIPLIER = 0xBF58476D1CE4E5B9L;
  private static final long SECOND_MULTIPLIER = 0x94D049BB133111EBL;
  private static final int FRACTION_BITS = 53;

  private final Numbers recordNumbers;
  private final long innerKey;
  private final long innerStep;
  private final long outerKey;
  private final long outerStep;
  private long inner;
  private long outer;

  /** The column holds the number of each record of a batch. */
  public Dice(ByteBuffer key, Numbers recordNumbers) {
    this.recordNumbers = recordNumbers;
    innerKey = key.getLong();
    innerStep = key.getLong() | 1;
    outerKey = key.getLong();
    outerStep = key.getLong() | 1;
  }

  /** Starts on the numbers of a row's record, from the first. */
  public Dice roll(int row) {
    return roll(row, 0);
  }

  /** The same, but passes over so many. */
  public Dice roll(int row, int passed) {
    inner = inner(row, passed);
    outer = outer(passed);
    return this;
  }

  @Override
  public long getAsLong() {
    inner += innerStep;
    outer += outerStep;
    return mix(inner, outer);
  }

  /** As {@code roll(row, passed).below(count)}, but faster in a loop, as it changes nothing. */
  public long below(int row, int passed, long count) {
    return Math.unsignedMultiplyHigh(mix(inner(row, passed + 1), outer(passed + 1)), count);
  }

  /** From 0 to count - 1. */
  public long below(long count) {
    return Piece.pick(this, count);
  }

  /** From a normal distribution with mean 0 and deviation 1, by the Box-Muller transform. */
  public double gaussian() {
    double radius = StrictMath.sqrt(-2 * StrictMath.log(1 - fraction()));
    return radius * StrictMath.cos(2 * StrictMath.PI * fraction());
  }

  /** At least 0, and less than 1. */
  private double fraction() {
    return Math.scalb((double) (getAsLong() >>> (Long.SIZE - FRACTION_BITS)), -FRACTION_BITS);
  }

  private long inner(int row, int steps) {
    return recordNumbers.unscaled(row) * STEP + innerKey + steps * innerStep;
  }

  private long outer(int steps) {
    return outerKey + steps * outerStep;
  }

  private static long mix(long inner, long outer) {
    return mix(mix(inner) ^ outer);
  }

  private static long mix(long value) {
    long once = (value ^ (value >>> 30)) * FIRST_MULTIPLIER;
    long twice = (once ^ (once >>> 27)) * SECOND_MULTIPLIER;
    return twice ^ (twice >>> 31);
  }
}
