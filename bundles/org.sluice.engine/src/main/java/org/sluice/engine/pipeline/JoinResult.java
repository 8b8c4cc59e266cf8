package org.sluice.engine.pipeline;

import java.io.Serializable;
import org.sluice.engine.join.JoinCounts;

/**
 * What a join did.
 *
 * @param rejected the rows that were kept, but lost as one of their records was then found bad
 */
public record JoinResult(JoinCounts found, long rejected) implements Serializable {
  static final JoinResult NONE = new JoinResult(JoinCounts.ZERO, 0);

  JoinResult plus(JoinResult other) {
    return new JoinResult(found.plus(other.found), rejected + other.rejected);
  }
}
