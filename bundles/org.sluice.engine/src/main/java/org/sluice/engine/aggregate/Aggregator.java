package org.sluice.engine.aggregate;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.plan.Aggregation;
import org.sluice.engine.plan.Expr;

/**
 * One thread's step that adds a batch to an output's aggregates. As columns it gives their tallies:
 * for each record, or in a summary for each of its {@link Groups}.
 */
public final class Aggregator implements Columns {
  private final Aggregation.Lines lines;
  private final Track[] tracks;
  private final Groups groups;
  private final Rows reached = new Rows();
  private int size;

  /** One aggregate's columns. */
  private record Track(
      Expr.Aggregate aggregate, Shares shares, @Nullable Node<Flags> breaks, Texts totals) {
    boolean breaksAt(int row) {
      return breaks != null && breaks.values().get(row);
    }
  }

  /** The function binds what the records add. */
  public Aggregator(
      Aggregation aggregation,
      Scope scope,
      Function<Expr.Aggregate, Shares> shares,
      Columns upstream,
      Batch batch) {
    lines = aggregation.lines();
    groups = new Groups(batch, upstream);
    tracks = new Track[aggregation.aggregates().size()];
    for (int i = 0; i < tracks.length; i++) {
      Expr.Aggregate aggregate = aggregation.aggregates().get(i);
      Expr restart = aggregate.restart();
      Node<Flags> breaks =
          restart == null ? null : new Binder(scope, aggregate.label()).test(restart);
      tracks[i] = new Track(aggregate, shares.apply(aggregate), breaks, new Texts());
    }
  }

  @Override
  public Texts column(int id) {
    for (Track track : tracks) {
      if (track.aggregate().id() == id) {
        return track.totals();
      }
    }
    return groups.column(id);
  }

  /** The groups that the last batch ended. */
  public Batch groups() {
    return groups.batch();
  }

  /** A break is seen also where a filter drops the record. */
  public void findBreaks(Rows all, int batchSize) {
    size = batchSize;
    reached.copy(all);
    for (Track track : tracks) {
      if (track.breaks() != null) {
        track.breaks().evaluate(reached);
      }
    }
  }

  /** Computes the shares of the records that passed the filters. */
  public void weigh(Rows passed) {
    for (Track track : tracks) {
      track.shares().evaluate(passed);
    }
  }

  /** Adds those records, in the batch's turn. */
  public void add(Rows passed, Standing standing) {
    begin(standing);
    Shares first = tracks[0].shares();
    int next = 0;
    for (int i = 0; i < reached.count(); i++) {
      int row = reached.get(i);
      breakAt(row, standing.accumulators);
      if (next < passed.count() && passed.get(next) == row) {
        next++;
        if (!first.wasDropped(row)) {
          add(row, standing.accumulators);
        }
      }
    }
    standing.last = lines == Aggregation.Lines.DETAILS ? null : groups.open();
  }

  /** Ends the last group, as if before the one record of a batch. */
  public void finish(Standing standing) {
    size = 1;
    begin(standing);
    if (groups.isOpen() || lines == Aggregation.Lines.TOTAL) {
      endGroup(0, standing.accumulators);
    }
  }

  /** Fills the columns of the groups, once the turn has been passed on. */
  public void fillGroups() {
    groups.fill(size);
  }

  private void begin(Standing standing) {
    groups.begin(size, standing);
    for (Track track : tracks) {
      track.totals().reset(size);
    }
  }

  private void breakAt(int row, Accumulator[] accumulators) {
    for (Track track : tracks) {
      if (track.breaksAt(row) && track.aggregate().endsGroups() && groups.isOpen()) {
        endGroup(row, accumulators);
      }
    }
    for (int i = 0; i < tracks.length; i++) {
      if (tracks[i].breaksAt(row)) {
        accumulators[i].clear();
      }
    }
  }

  private void add(int row, Accumulator[] accumulators) {
    for (int i = 0; i < tracks.length; i++) {
      accumulators[i].add(tracks[i].shares().of(row));
    }
    groups.add(row);
    if (lines == Aggregation.Lines.DETAILS) {
      putTotals(row, accumulators);
    }
  }

  private void endGroup(int row, Accumulator[] accumulators) {
    groups.endBefore(row);
    putTotals(row, accumulators);
  }

  private void putTotals(int row, Accumulator[] accumulators) {
    for (int i = 0; i < tracks.length; i++) {
      accumulators[i].put(tracks[i].totals(), row);
    }
  }
}
