package org.sluice.engine.join;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.plan.Action;
import org.sluice.engine.sort.Part;
import org.sluice.engine.sort.Sorter;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Relay;
import org.sluice.engine.work.Ticket;

/** Makes a join's rows from a sorter that holds the entries of both its sides. */
public final class Pairing implements AutoCloseable {
  /** Each thread has a copy of what a key holds in memory, so it is only this many batches. */
  private static final int HELD_BATCHES = 2;

  private final Crew crew;
  private final Limits limits;
  private final Overflow overflow;
  private final Relay<Group> open;
  private final AtomicReference<JoinCounts> found = new AtomicReference<>(JoinCounts.ZERO);

  /**
   * Which rows are made, and what they hold for a side that is missing.
   *
   * @param noLeft an entry, as is {@code noRight}
   */
  @SuppressWarnings("ArrayRecordComponent") // Nothing changes the arrays, or compares rules.
  public record Rules(Action.Join.Kept kept, byte[] noLeft, byte[] noRight) {}

  public Pairing(Crew crew, Limits limits, Path temp) {
    this.crew = crew;
    this.limits = limits;
    this.overflow = new Overflow(temp, HELD_BATCHES * limits.batchBytes());
    this.open = new Relay<>(crew, Group.of(new byte[0]));
  }

  /** Drains the sorter. Each thread gets a consumer for its batches of rows. */
  public JoinCounts run(Sorter sorter, Rules rules, Supplier<BiConsumer<Ticket, Pairs>> consumers) {
    var matchers = new ConcurrentHashMap<Integer, PartMatcher>();
    IntFunction<PartMatcher> matcher =
        thread ->
            matchers.computeIfAbsent(
                thread, _ -> new PartMatcher(rules, new Pairs(limits, consumers.get())));
    sorter.drain(
        thread -> {
          PartMatcher own = matcher.apply(thread);
          return (ticket, part) -> count(own.match(ticket, handOver(ticket, part), part));
        });
    crew.runEach(
        1, thread -> (ticket, _) -> count(matcher.apply(thread).finish(ticket, open.take(ticket))));
    return requireNonNull(found.get());
  }

  @Override
  public void close() {
    overflow.close();
  }

  /**
   * Returns the group that was open before a part. The next one's is passed on before any row is
   * made.
   */
  private Group handOver(Ticket ticket, Part part) {
    int lastKey = part.count() - 1;
    while (lastKey > 0 && !Group.startsAt(part, lastKey)) {
      lastKey--;
    }
    Group before = open.take(ticket);
    Group after = before;
    if (part.count() > 0) {
      Group last = before.hasKeyOf(part, lastKey) ? before : Group.of(Group.keyOf(part, lastKey));
      after = last.plus(part, lastKey, overflow);
    }
    open.pass(ticket, after);
    return before;
  }

  private void count(JoinCounts more) {
    found.accumulateAndGet(more, JoinCounts::plus);
  }
}
