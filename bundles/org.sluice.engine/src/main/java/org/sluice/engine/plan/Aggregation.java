package org.sluice.engine.plan;

import java.io.Serializable;
import java.util.List;

/**
 * The aggregates of an output.
 *
 * @param filters those that test an aggregate, and so choose among lines and not among records
 */
public record Aggregation(List<Expr.Aggregate> aggregates, List<Filter> filters)
    implements Serializable {
  public static final Aggregation NONE = new Aggregation(List.of(), List.of());

  public Aggregation {
    aggregates = List.copyOf(aggregates);
    filters = List.copyOf(filters);
  }

  /** What an output writes. Lines that are due together come in this order. */
  public enum Lines {
    /** One after each group. */
    SUBTOTALS,
    /** One at the end. */
    TOTAL,
    /** One for each record. */
    DETAILS
  }

  public Lines lines() {
    Lines lines = Lines.DETAILS;
    for (Expr.Aggregate aggregate : aggregates) {
      if (aggregate.endsGroups()) {
        return Lines.SUBTOTALS;
      }
      lines = aggregate.running() ? lines : Lines.TOTAL;
    }
    return lines;
  }

  public boolean isSummary() {
    return lines() != Lines.DETAILS;
  }
}
