package org.sluice.engine.plan;

import java.io.Serializable;
import java.math.BigDecimal;

/**
 * Where a section's bad records go, and how many it may have: the larger of a count and a share.
 *
 * @param percent of the records that reach the section
 */
public record Rejects(String path, long count, BigDecimal percent, Span at)
    implements Serializable {

  /** Without {@code /MAXREJECT}: 1%, but at least 10. */
  public static Rejects withDefaultLimit(String path, Span at) {
    return new Rejects(path, 10, BigDecimal.ONE, at);
  }

  /** Whether so many bad records are too many, however many good ones there are. */
  public boolean refusesAtOnce(long bad) {
    return percent.signum() == 0 && bad > count;
  }

  /** The most bad records allowed among so many. */
  public long limit(long records) {
    return Math.max(
        count, percent.multiply(BigDecimal.valueOf(records)).movePointLeft(2).longValue());
  }
}
