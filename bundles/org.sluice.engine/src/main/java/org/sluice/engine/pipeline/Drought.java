package org.sluice.engine.pipeline;

import org.sluice.engine.batch.Rows;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Input;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Relay;
import org.sluice.engine.work.Ticket;

/** Stops generating records once the filters have passed none of very many in a row. */
final class Drought {
  private static final long LONGEST = 1_000_000;

  private final Input input;
  private final Relay<Long> length;

  Drought(Input input, Crew crew) {
    this.input = input;
    this.length = new Relay<>(crew, 0L);
  }

  void watch(Ticket ticket, int records, Rows passed) {
    long before = length.take(ticket);
    boolean any = passed.count() > 0;
    if (before + (any ? passed.get(0) : records) >= LONGEST) {
      throw new JobFailure(
          input.at() + ": the filters have passed none of a million generated records in a row");
    }
    length.pass(ticket, any ? records - 1L - passed.get(passed.count() - 1) : before + records);
  }
}
