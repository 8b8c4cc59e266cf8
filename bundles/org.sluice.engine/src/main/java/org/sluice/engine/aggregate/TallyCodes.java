package org.sluice.engine.aggregate;

import org.sluice.engine.batch.ByteHeap;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Statistic;

/**
 * An aggregate's tallies as one long each, without their counts. A code is a number's digits above
 * its scale or, in place of the scale, another kind. One thread uses an instance.
 */
public final class TallyCodes {
  private static final int KIND_BITS = 5;
  private static final int KIND = (1 << KIND_BITS) - 1;

  /** The tally of no records, which a new array is full of. */
  public static final long NOTHING = 0;

  private static final long ONLY_NULLS = 1;

  /** A tally that fits no long is written in a heap, and its code holds its start. */
  private static final int WRITTEN = 2;

  /** No tally's code. */
  public static final long UNFIT = 3;

  private static final int SCALE_0 = 4;

  /** What a record adds to {@code /COUNT}. */
  public static final long RECORD = (1 << KIND_BITS) | SCALE_0;

  private final boolean picks;
  private final boolean greatest;
  private final Tally total;
  private final Tally share;

  public TallyCodes(Expr.Aggregate aggregate) {
    picks = aggregate.statistic().picks();
    greatest = aggregate.statistic() == Statistic.MAXIMUM;
    total = Tally.of(aggregate);
    share = Tally.of(aggregate);
  }

  /** Whether a share is one of the values that a tally counts. */
  public static boolean counts(long code) {
    return (code & ~ONLY_NULLS) != NOTHING;
  }

  /** The code that a tally has in another heap than its own. */
  public static long move(long code, ByteHeap from, ByteHeap to) {
    return (code & KIND) == WRITTEN ? written(to.add(from, startOf(code))) : code;
  }

  /** The code of a number or NULL, or {@link #UNFIT}. */
  static long of(Numbers numbers, int row) {
    long code = numbers.unscaled(row) << KIND_BITS;
    if (numbers.isSmall(row) && code >> KIND_BITS == numbers.unscaled(row)) {
      return code | (SCALE_0 + numbers.scale(row));
    }
    return numbers.isNull(row) ? ONLY_NULLS : UNFIT;
  }

  /** The code of a tally, which takes the place of an earlier one of that heap. */
  static long of(Tally tally, long earlier, ByteHeap heap) {
    long code = tally instanceof NumberTally number ? number.code() : UNFIT;
    if (code != UNFIT || tally.size() == 0) {
      return code == UNFIT ? NOTHING : code;
    }
    int start =
        (earlier & KIND) == WRITTEN
            ? heap.replace(startOf(earlier), tally.size())
            : heap.add(tally.size());
    tally.write(heap.data(), start);
    return written(start);
  }

  /** That of a tally of numbers that has no value. */
  static long ofNoValue(boolean nulls) {
    return nulls ? ONLY_NULLS : NOTHING;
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

  /** Merges any two tallies, and leaves the result where the first was. */
  public long merge(long held, ByteHeap heap, long code, ByteHeap heapOfCode) {
    decode(held, heap, total).merge(decode(code, heapOfCode, share));
    return of(total, held, heap);
  }

  /** Appends a tally to a column, with the count of its values if its aggregate needs that. */
  public void put(long code, long count, ByteHeap heap, Texts out, int row) {
    if (decode(code, heap, total) instanceof NumberTally number && count > 0) {
      number.recount(count);
    }
    total.put(out, row);
  }

  private static Tally decode(long code, ByteHeap heap, Tally tally) {
    int kind = (int) code & KIND;
    if (kind >= SCALE_0) {
      return ((NumberTally) tally).ofValue(code >> KIND_BITS, kind - SCALE_0);
    }
    if (kind == WRITTEN) {
      return tally.read(heap.data(), startOf(code), startOf(code) + heap.length(startOf(code)));
    }
    return code == NOTHING ? tally.clear() : ((NumberTally) tally).ofNull();
  }

  private long pick(long held, long code) {
    return (code > held) == greatest ? code : held;
  }

  private static long sum(long held, long digits) {
    long sum = held + digits;
    boolean overflows = ((held ^ sum) & (digits ^ sum)) < 0;
    return overflows ? UNFIT : sum;
  }

  private static long written(int start) {
    return ((long) start << KIND_BITS) | WRITTEN;
  }

  private static int startOf(long code) {
    return (int) (code >> KIND_BITS);
  }
}
