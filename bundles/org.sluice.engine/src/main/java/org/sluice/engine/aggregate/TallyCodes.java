package org.sluice.engine.aggregate;

import org.sluice.engine.batch.Numbers;
import org.sluice.engine.plan.Statistic;

/**
 * An aggregate's tallies as one long each, without the count that an average needs. A code is a
 * number's digits above its scale or, in place of the scale, another kind.
 */
public final class TallyCodes {
  private static final int KIND_BITS = 5;
  private static final int KIND = (1 << KIND_BITS) - 1;

  /** The tally of no records, which a new array is full of. */
  public static final long NOTHING = 0;

  /** That of records with only NULLs, whose sum is unknown where that of none is 0. */
  static final long ONLY_NULLS = 1;

  /** A tally that fits no long may be {@linkplain HeapTallies written in a heap}. */
  private static final int WRITTEN = 2;

  /** No tally's code. */
  public static final long UNFIT = 3;

  private static final int SCALE_0 = 4;

  /** What a record adds to {@code /COUNT}, which is a sum of ones. */
  static final long RECORD = ofWhole(1);

  private final boolean picks;
  private final boolean greatest;

  public TallyCodes(Statistic statistic) {
    picks = statistic.picks();
    greatest = statistic == Statistic.MAXIMUM;
  }

  /** Whether a tally has any value. */
  public static boolean counts(long code) {
    return (code & ~ONLY_NULLS) != NOTHING;
  }

  /** The code of a number or NULL, or {@link #UNFIT}. */
  static long of(Numbers numbers, int row) {
    long code = numbers.unscaled(row) << KIND_BITS;
    if (numbers.isSmall(row) && code >> KIND_BITS == numbers.unscaled(row)) {
      return code | (SCALE_0 + numbers.scale(row));
    }
    return numbers.isNull(row) ? ONLY_NULLS : UNFIT;
  }

  static long ofWhole(long number) {
    return (number << KIND_BITS) | SCALE_0;
  }

  static void putNumber(long code, Numbers out, int row) {
    out.set(row, code >> KIND_BITS, ((int) code & KIND) - SCALE_0);
  }

  static long ofWritten(int start) {
    return ((long) start << KIND_BITS) | WRITTEN;
  }

  static boolean isWritten(long code) {
    return (code & KIND) == WRITTEN;
  }

  static int startOf(long written) {
    return (int) (written >> KIND_BITS);
  }

  /** Merges two tallies if that is as simple as it mostly is; else {@link #UNFIT}. */
  public long plus(long held, long code) {
    int kind = (int) code & KIND;
    // Whether a tally has begun is too hard to foresee to take a decision on.
    long isNothing = ((held - 1) & ~held) >> (Long.SIZE - 1);
    long begun = held | (isNothing & (picks ? code : kind));
    if (kind == ((int) begun & KIND) && kind >= SCALE_0) {
      return picks ? pick(begun, code) : sum(begun, code - kind);
    }
    if (held == NOTHING && kind != WRITTEN) {
      return code;
    }
    return counts(code) ? UNFIT : held;
  }

  private long pick(long held, long code) {
    return (code > held) == greatest ? code : held;
  }

  private static long sum(long held, long digits) {
    long sum = held + digits;
    boolean overflows = ((held ^ sum) & (digits ^ sum)) < 0;
    return overflows ? UNFIT : sum;
  }
}
