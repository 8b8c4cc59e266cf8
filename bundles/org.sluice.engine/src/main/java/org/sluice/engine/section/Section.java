package org.sluice.engine.section;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.aggregate.Aggregator;
import org.sluice.engine.aggregate.Shares;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Faults;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.work.Relay;
import org.sluice.engine.work.Ticket;

/** One section on one thread. It gives the steps after it its columns, and those before it. */
public final class Section implements Columns {
  private final RunContext context;
  private final SectionState state;
  private final SectionRules rules;
  private final SectionScope scope;
  private final Filters filters;
  private final @Nullable Aggregating aggregating;
  private final Batch batch;
  private final Handovers handovers;
  private final List<Node<?>> results = new ArrayList<>();
  private final List<Shares> shares = new ArrayList<>();
  private final Rows rows = new Rows();

  /** The records of the batch that the section has rejected. */
  private final Faults rejected = new Faults();

  /** The first row of the batch that comes after the last one that the section collects. */
  private int cutoff;

  private boolean full;

  /** Whether the batch has records that the section skips. */
  private boolean skipping;

  public Section(RunContext context, SectionState state, Columns upstream, Batch batch) {
    this(context, state, Stage.Kind.OUTPUTS, upstream, batch);
  }

  /** An output, or the part of it that a stage of that kind runs. */
  public Section(
      RunContext context, SectionState state, Stage.Kind kind, Columns upstream, Batch batch) {
    this.context = context;
    this.state = state;
    this.rules = state.rules();
    this.batch = batch;
    this.scope = new SectionScope(context, state, upstream, batch);
    this.handovers = new Handovers(context.hasRejects());
    boolean folded = kind == Stage.Kind.AFTER_FOLD;
    this.filters =
        scope.beforeFilters(() -> new Filters(folded ? List.of() : rules.filters(), scope));
    boolean aggregates =
        !rules.aggregation().aggregates().isEmpty() && kind != Stage.Kind.BEFORE_FOLD;
    this.aggregating = aggregates ? new Aggregating(state, scope, folded, upstream, batch) : null;
    for (Expr.Aggregate each :
        kind == Stage.Kind.BEFORE_FOLD
            ? rules.aggregation().aggregates()
            : List.<Expr.Aggregate>of()) {
      shares.add(new Shares(each, scope));
    }
  }

  @Override
  public Texts column(int id) {
    return compute(scope.field(id));
  }

  /** A field's column, as a use in the script sees it. */
  public Texts column(Field field) {
    return compute(scope.field(field.usedAt(field.at())));
  }

  /** Has a node of this section's {@link #scope} computed for the records that pass. */
  public Texts compute(Node<Texts> node) {
    results.add(node);
    return node.values();
  }

  public Scope scope() {
    return scope;
  }

  public Batch batch() {
    return batch;
  }

  /** Ahead of a fold, what the records that pass add to each aggregate. */
  public List<Shares> shares() {
    return shares;
  }

  /** That of a section that is known to have aggregates. */
  public Aggregator aggregator() {
    return requireNonNull(aggregating).aggregator();
  }

  /** The records of the batch that passed. */
  public Rows rows() {
    return rows;
  }

  /** Whether what was bound so far gives the same results for records in any order. */
  public boolean ignoresOrder() {
    return aggregating == null
        && !rules.isLimited()
        && !scope.isNumbered()
        && !scope.isRandom()
        && scope.changeTests().isEmpty();
  }

  /** Whether what was bound so far can find a record bad. */
  public boolean canFail() {
    return scope.frame().canFail();
  }

  /** Whether the section has collected its last record, in this batch or an earlier one. */
  public boolean isFull() {
    return full;
  }

  SectionState state() {
    return state;
  }

  /** Whether earlier records decide which of the batch's records, or values, are computed. */
  boolean selectsByOrder() {
    return skipping
        || scope.numbersBeforeFilters()
        || scope.guardsByOrder()
        || rules.filtersByOrder();
  }

  /** Whether a record's values may depend on earlier records. */
  boolean computesByOrder() {
    return scope.isNumbered() || (aggregating != null && !rules.aggregation().isSummary());
  }

  Faults rejected() {
    return rejected;
  }

  /** What the last run found. */
  Faults faults() {
    return scope.frame().faults();
  }

  /** Starts on a batch, on which it then runs once or more. */
  void begin(Ticket ticket, Rows incoming) {
    rejected.clear();
    scope.arrive(ticket, incoming);
  }

  /** Runs on some rows of a batch, of which some may be known to be bad. */
  void run(Ticket ticket, Rows incoming, int size, Faults known) {
    scope.frame().begin(size);
    handovers.discard();
    known.byRow().forEach(faults()::add);
    rejected.removeFrom(rows.copy(incoming));
    known.removeFrom(rows);
    if (scope.numbersBeforeFilters()) {
      scope.number(ticket, rows, count(state.reachedSoFar(), ticket), handovers);
    }
    for (ChangeTest test : scope.changeTests()) {
      test.run(ticket, rows, handovers);
    }
    if (aggregating != null) {
      aggregating.aggregator().findBreaks(rows, size);
    }
    filters.apply(rows);
    faults().removeFrom(rows);
    if (aggregating != null) {
      aggregating.run(ticket, rows, handovers);
    }
    cutoff = size;
    if (rules.isLimited() || (scope.isNumbered() && !scope.numbersBeforeFilters())) {
      limitAndNumber(ticket);
    }
    for (Node<?> result : results) {
      result.evaluate(rows);
    }
    shares.forEach(each -> each.evaluate(rows));
    faults().forgetFrom(cutoff);
  }

  /** Makes the last run count. An input reads nothing after its last record; others filter it. */
  void commit(Rows incoming, Stage.Kind kind) {
    handovers.release();
    if (kind == Stage.Kind.SCREEN || kind == Stage.Kind.AFTER_FOLD) {
      return;
    }
    int reached = kind == Stage.Kind.INPUT ? incoming.countBefore(cutoff) : incoming.count();
    int bad = rejected.byRow().size();
    state.count((long) reached - bad - rows.count(), bad, rows.count());
    scope
        .frame()
        .reportCounts((remark, count) -> context.remarks().merge(remark, count, Long::sum));
    if (full) {
      state.markFull();
    }
  }

  /** Adds the rows to a running count, and returns the count before them. */
  private long count(Relay<Long> relay, Ticket ticket) {
    long before = relay.take(ticket);
    handovers.pass(relay, ticket, before + rows.count());
    return before;
  }

  private void limitAndNumber(Ticket ticket) {
    long before = count(state.passedSoFar(), ticket);
    long collected = Math.max(0, before - rules.skip());
    int from = Math.clamp(rules.skip() - before, 0, rows.count());
    skipping = from > 0;
    long room = Math.max(0, rules.collect() - collected);
    int to = from + (int) Math.min(room, rows.count() - from);
    full = to - from == room;
    if (full) {
      cutoff = room == 0 ? 0 : rows.get(to - 1) + 1;
    }
    rows.slice(from, to);
    if (!scope.numbersBeforeFilters()) {
      scope.number(ticket, rows, collected, handovers);
    }
  }
}
