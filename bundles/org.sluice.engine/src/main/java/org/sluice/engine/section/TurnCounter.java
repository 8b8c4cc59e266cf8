package org.sluice.engine.section;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.resource.Memory;
import org.sluice.engine.resource.Reservation;
import org.sluice.engine.work.Blob;
import org.sluice.engine.work.Relay;
import org.sluice.engine.work.Succession;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Trail;

/**
 * Numbers a section's records within groups, for a draw that takes the entries of each key in turn.
 */
record TurnCounter(Expr.Draw draw, Node<Texts> groups, Numbers numbers, Relay<Counts> counts) {
  private static final int BYTES_PER_GROUP = 140;
  private static final long FREE_BYTES = 32 << 20;

  /**
   * How many records each group has had. A batch hands its own counts on apart from the settled
   * ones, as it may have to run again.
   */
  record Counts(Map<Blob, Long> settled, Map<Blob, Long> latest, Reservation memory) {}

  /** How the counts go from one slice of a run to the next. */
  record Passage(Memory memory) implements Succession.Passage<Counts> {
    @Override
    public Counts resume(@Nullable Trail earlier) {
      Map<Blob, Long> before = earlier instanceof Turns turns ? turns.counts() : Map.of();
      return new Counts(new HashMap<>(), before, new Reservation(memory, FREE_BYTES));
    }

    @Override
    public Trail trail(Counts first, Counts last) {
      var added = new HashMap<>(last.settled());
      added.putAll(last.latest());
      added.replaceAll((group, count) -> count - first.latest().getOrDefault(group, 0L));
      added.values().removeIf(count -> count == 0);
      return new Turns(added);
    }
  }

  private record Turns(Map<Blob, Long> counts) implements Trail {
    @Override
    public Trail after(Trail earlier) {
      var sums = new HashMap<>(((Turns) earlier).counts);
      counts.forEach((group, count) -> sums.merge(group, count, Long::sum));
      return new Turns(sums);
    }
  }

  void run(Ticket ticket, Rows rows, Handovers handovers) {
    Texts keys = groups.evaluate(rows);
    Counts before = counts.take(ticket);
    before.latest().forEach((group, count) -> settle(before, group, count));
    var latest = new HashMap<Blob, Long>();
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      if (!keys.isNull(row)) {
        long number =
            latest.compute(
                new Blob(keys.bytes(row)),
                (group, count) ->
                    1 + (count != null ? count : before.settled().getOrDefault(group, 0L)));
        numbers.set(row, number, 0);
      }
    }
    handovers.pass(counts, ticket, new Counts(before.settled(), latest, before.memory()));
  }

  private void settle(Counts all, Blob group, long count) {
    if (all.settled().put(group, count) == null
        && !all.memory().grow(BYTES_PER_GROUP + (long) group.bytes().length)) {
      throw new JobFailure(
          draw.at()
              + ": SELECT="
              + draw.selection()
              + " counts for each key, and so many keys need more --memory");
    }
  }
}
