package org.sluice.engine.join;

import java.io.Serializable;
import org.sluice.engine.plan.Action;

/** What a join has found, whether or not it keeps it. */
public record JoinCounts(long pairs, long unmatchedLeft, long unmatchedRight)
    implements Serializable {
  public static final JoinCounts ZERO = new JoinCounts(0, 0, 0);

  public long rows() {
    return pairs + unmatchedLeft + unmatchedRight;
  }

  public long rows(Action.Join.Kept kept) {
    return (kept.pairs() ? pairs : 0)
        + (kept.unmatchedLeft() ? unmatchedLeft : 0)
        + (kept.unmatchedRight() ? unmatchedRight : 0);
  }

  public JoinCounts plus(JoinCounts other) {
    return new JoinCounts(
        pairs + other.pairs,
        unmatchedLeft + other.unmatchedLeft,
        unmatchedRight + other.unmatchedRight);
  }
}
