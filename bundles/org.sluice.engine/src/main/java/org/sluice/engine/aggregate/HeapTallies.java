package org.sluice.engine.aggregate;

import org.sluice.engine.batch.ByteHeap;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Statistic;

/**
 * Gives every tally of an aggregate a {@linkplain TallyCodes code}: one that fits no long is
 * written in a heap, and its code holds its start. One thread uses an instance.
 */
public final class HeapTallies {
  private final boolean countsRecords;
  private final Tally total;
  private final Tally share;

  public HeapTallies(Expr.Aggregate aggregate) {
    countsRecords = aggregate.statistic() == Statistic.COUNT;
    total = Tally.of(aggregate);
    share = Tally.of(aggregate);
  }

  /** The code that a tally has in another heap than its own. */
  public static long move(long code, ByteHeap from, ByteHeap to) {
    return TallyCodes.isWritten(code)
        ? TallyCodes.ofWritten(to.add(from, TallyCodes.startOf(code)))
        : code;
  }

  /** The code of a tally, which takes the place of an earlier one of that heap. */
  static long encode(Tally tally, long earlier, ByteHeap heap) {
    if (tally.code() != TallyCodes.UNFIT) {
      return tally.code();
    }
    int start =
        TallyCodes.isWritten(earlier)
            ? heap.replace(TallyCodes.startOf(earlier), tally.size())
            : heap.add(tally.size());
    tally.write(heap.data(), start);
    return TallyCodes.ofWritten(start);
  }

  /** Merges any two tallies, and leaves the result where the first was. */
  public long merge(long held, ByteHeap heap, long code, ByteHeap heapOfCode) {
    decode(held, heap, total).merge(decode(code, heapOfCode, share));
    return encode(total, held, heap);
  }

  /** Appends a tally to a column, with the count of its values if its aggregate needs that. */
  public void put(long code, long count, ByteHeap heap, Texts out, int row) {
    long whole = countsRecords ? TallyCodes.ofWhole(count) : code;
    if (decode(whole, heap, total) instanceof NumberTally number) {
      number.recount(count);
    }
    total.put(out, row);
  }

  private static Tally decode(long code, ByteHeap heap, Tally tally) {
    if (TallyCodes.isWritten(code)) {
      int start = TallyCodes.startOf(code);
      return tally.read(heap.data(), start, start + heap.length(start));
    }
    return tally instanceof NumberTally number ? number.ofCode(code) : tally.clear();
  }
}
