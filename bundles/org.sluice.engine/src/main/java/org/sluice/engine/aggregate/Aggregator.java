package org.sluice.engine.aggregate;

import java.util.function.Function;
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

  /** The rows before which a group ends, and those that are added to the aggregates. */
  private final Flags ends = new Flags();

  private final Flags added = new Flags();
  private int size;

  /** One aggregate's columns. */
  private record Track(Expr.Aggregate aggregate, Shares shares, Node<Flags> breaks, Texts totals) {}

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
          restart == null ? never() : new Binder(scope, aggregate.label()).test(restart);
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
    ends.clear(size);
    for (Track track : tracks) {
      Flags breaks = track.breaks().evaluate(reached);
      if (track.aggregate().endsGroups()) {
        ends.raise(reached, breaks);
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
    findAdded(passed);
    groups.find(reached, ends, added);
    for (int i = 0; i < tracks.length; i++) {
      add(tracks[i], standing.accumulators[i]);
    }
    standing.last = lines == Aggregation.Lines.DETAILS ? null : groups.open();
  }

  /** Ends the last group, as if before the one record of a batch. */
  public void finish(Standing standing) {
    size = 1;
    begin(standing);
    if (groups.isOpen() || lines == Aggregation.Lines.TOTAL) {
      groups.endBefore(0);
      for (int i = 0; i < tracks.length; i++) {
        standing.accumulators[i].put(tracks[i].totals(), 0);
      }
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

  private Node<Flags> never() {
    var flags = new Flags();
    return new Node<>(flags, _ -> flags.clear(size));
  }

  private void findAdded(Rows passed) {
    added.clear(size);
    for (int i = 0; i < passed.count(); i++) {
      added.set(passed.get(i), !tracks[0].shares().wasDropped(passed.get(i)));
    }
  }

  private void add(Track track, Accumulator accumulator) {
    Flags breaks = track.breaks().values();
    for (int i = 0; i < reached.count(); i++) {
      int row = reached.get(i);
      if (ends.get(row)) {
        accumulator.put(track.totals(), row);
      }
      if (breaks.get(row)) {
        accumulator.clear();
      }
      if (added.get(row)) {
        accumulator.add(track.shares().of(row));
        if (lines == Aggregation.Lines.DETAILS) {
          accumulator.put(track.totals(), row);
        }
      }
    }
  }
}
