package org.sluice.engine.section;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.resource.Memory;
import org.sluice.engine.resource.Reservation;
import org.sluice.engine.work.Relay;
import org.sluice.engine.work.Ticket;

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
  record Counts(Map<ByteBuffer, Long> settled, Map<ByteBuffer, Long> latest, Reservation memory) {
    static Counts none(Memory memory) {
      return new Counts(new HashMap<>(), Map.of(), new Reservation(memory, FREE_BYTES));
    }
  }

  void run(Ticket ticket, Rows rows, Handovers handovers) {
    Texts keys = groups.evaluate(rows);
    Counts before = counts.take(ticket);
    before.latest().forEach((group, count) -> settle(before, group, count));
    var latest = new HashMap<ByteBuffer, Long>();
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      if (!keys.isNull(row)) {
        long number =
            latest.compute(
                ByteBuffer.wrap(keys.bytes(row)),
                (group, count) ->
                    1 + (count != null ? count : before.settled().getOrDefault(group, 0L)));
        numbers.set(row, number, 0);
      }
    }
    handovers.pass(counts, ticket, new Counts(before.settled(), latest, before.memory()));
  }

  private void settle(Counts all, ByteBuffer group, long count) {
    if (all.settled().put(group, count) == null
        && !all.memory().grow(BYTES_PER_GROUP + (long) group.capacity())) {
      throw new JobFailure(
          draw.at()
              + ": SELECT="
              + draw.selection()
              + " counts for each key, and so many keys need more --memory");
    }
  }
}
