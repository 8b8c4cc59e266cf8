package org.sluice.engine.fold;

import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Statistic;

/**
 * The longs of a queued record and of an entry. Both start with the word of their {@link Identities
 * identity} and a rank, which in an entry is that of its last record.
 */
record FoldLayout(List<Lane> lanes, int recordWidth, int entryWidth) {
  static final int RANK = 1;
  static final int NONE = -1;

  /**
   * One aggregate's places, each of which may be {@link #NONE}.
   *
   * @param share in a record, the code of its share; none if every record just counts as one
   * @param value in an entry, the code of its tally
   * @param count in an entry, how many values that tally has
   */
  record Lane(Expr.Aggregate aggregate, int share, int value, int count) {}

  static FoldLayout of(List<Expr.Aggregate> aggregates) {
    var lanes = new ArrayList<Lane>();
    int record = RANK + 1;
    int entry = RANK + 1;
    for (Expr.Aggregate each : aggregates) {
      boolean valued = each.statistic() != Statistic.COUNT;
      lanes.add(
          new Lane(
              each,
              valued || each.where() != null ? record++ : NONE,
              valued ? entry++ : NONE,
              !valued || each.statistic() == Statistic.AVERAGE ? entry++ : NONE));
    }
    return new FoldLayout(lanes, record, entry);
  }

  int recordBytes() {
    return Long.BYTES * recordWidth;
  }

  /** The most that an entry takes, in arrays that grow by doubling, with its slots. */
  int entryBytes() {
    return 2 * (Long.BYTES * entryWidth + 3 * Integer.BYTES);
  }
}
