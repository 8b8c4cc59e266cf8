package org.sluice.engine.section;

import java.util.List;
import java.util.function.Function;
import org.sluice.engine.aggregate.Aggregator;
import org.sluice.engine.aggregate.Shares;
import org.sluice.engine.aggregate.Standing;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.eval.Faults;
import org.sluice.engine.plan.Aggregation;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.work.Ticket;

/** The step of an output section that follows its filters if it has aggregates. */
final class Aggregating {
  private final SectionState state;
  private final Faults faults;
  private final Aggregator aggregator;

  /** The filters that test running aggregates. */
  private final Filters filters;

  /** Records that were folded bring their tallies along. */
  Aggregating(
      SectionState state, SectionScope scope, boolean folded, Columns upstream, Batch batch) {
    Aggregation aggregation = state.rules().aggregation();
    Function<Expr.Aggregate, Shares> shares =
        aggregate ->
            folded
                ? new Shares(aggregate, upstream.column(aggregate.id()))
                : new Shares(aggregate, scope);
    this.state = state;
    this.faults = scope.frame().faults();
    this.aggregator =
        scope.beforeFilters(() -> new Aggregator(aggregation, scope, shares, upstream, batch));
    scope.useTalliesOf(aggregator);
    this.filters =
        scope.beforeFilters(
            () -> new Filters(aggregation.isSummary() ? List.of() : aggregation.filters(), scope));
  }

  Aggregator aggregator() {
    return aggregator;
  }

  /** Adds the rows to the aggregates, and keeps those that go on. */
  void run(Ticket ticket, Rows rows, Handovers handovers) {
    aggregator.weigh(rows);
    faults.removeFrom(rows);
    Standing before = state.standing().take(ticket);
    Standing standing = handovers.mayRunAgain() ? before.copy() : before;
    aggregator.add(rows, standing);
    handovers.pass(state.standing(), ticket, standing);
    filters.apply(rows);
    faults.removeFrom(rows);
  }
}
