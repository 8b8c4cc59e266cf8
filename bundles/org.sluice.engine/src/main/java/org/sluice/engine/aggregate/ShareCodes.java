package org.sluice.engine.aggregate;

import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Statistic;

/**
 * An aggregate's {@link Shares} as one long each, so that they can wait to be added. A code is a
 * number's digits above its scale or, in place of the scale, another kind of share.
 */
public final class ShareCodes {
  private static final int KIND_BITS = 5;
  private static final int KIND = (1 << KIND_BITS) - 1;

  /** The code of a share that adds nothing. */
  public static final int NOTHING = KIND;

  private static final int RECORD = KIND - 1;
  private static final int OF_NULL = KIND - 2;

  /** A share that fits no long stays in its batch, and its code holds the row. */
  private static final int OF_ROW = KIND - 3;

  private final Shares shares;
  private final @Nullable Numbers terms;
  private final boolean countsRecords;
  private final boolean sums;
  private final NumberTally number;
  private final Tally none;
  private final Tally total;

  /** The terms are the shares' values, if those are numbers. */
  ShareCodes(Expr.Aggregate aggregate, Shares shares, @Nullable Numbers terms) {
    this.shares = shares;
    this.terms = terms;
    countsRecords = aggregate.value() == null;
    sums = aggregate.statistic() != Statistic.COUNT && !aggregate.statistic().picks();
    number = new NumberTally(aggregate.statistic());
    none = Tally.of(aggregate).clear();
    total = Tally.of(aggregate);
  }

  /** Gives each row its code, and says whether all of these stay good after this batch. */
  public boolean encode(Rows rows, long[] codes) {
    boolean lasting = true;
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      long code = shares.counts(row) ? codeOf(row) : NOTHING;
      codes[row] = code;
      lasting &= (code & KIND) != OF_ROW;
    }
    return lasting;
  }

  /** A code's tally, which holds until the next call. */
  public Tally decode(long code) {
    int kind = (int) code & KIND;
    return switch (kind) {
      case NOTHING -> none;
      case RECORD -> number.ofRecord();
      case OF_NULL -> number.ofNull();
      case OF_ROW -> shares.of((int) (code >> KIND_BITS));
      default -> number.ofValue(code >> KIND_BITS, kind);
    };
  }

  /** Adds a share to a tally where it is written, unless that would change its size. */
  public boolean addTo(byte[] data, int start, int end, long code) {
    if (code == RECORD) {
      NumberTally.countIn(data, start);
      return true;
    }
    return (sums && NumberTally.sumIn(data, start, code >> KIND_BITS, (int) code & KIND))
        || code == NOTHING
        || mergeInto(data, start, end, code);
  }

  private long codeOf(int row) {
    if (terms != null && terms.isNull(row)) {
      return OF_NULL;
    }
    if (terms != null && terms.isSmall(row)) {
      long code = terms.unscaled(row) << KIND_BITS;
      if (code >> KIND_BITS == terms.unscaled(row)) {
        return code | terms.scale(row);
      }
    }
    return countsRecords ? RECORD : ((long) row << KIND_BITS) | OF_ROW;
  }

  private boolean mergeInto(byte[] data, int start, int end, long code) {
    total.read(data, start, end).merge(decode(code));
    boolean fits = total.size() == end - start;
    if (fits) {
      total.write(data, start);
    }
    return fits;
  }
}
