package org.sluice.engine.sort;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Relay;
import org.sluice.engine.work.Ticket;

/** Drops from sorted parts all but the first entry of each key, or the keys that occur once. */
public final class DuplicateFilter {
  private final boolean keepFirst;
  private final Relay<Last> relay;
  private final LongAdder kept = new LongAdder();

  /** The last entry so far, and whether it waits to learn if the next part repeats its key. */
  private static final class Last {
    final byte @Nullable [] entry;
    final boolean waiting;

    Last(byte @Nullable [] entry, boolean waiting) {
      this.entry = entry;
      this.waiting = waiting;
    }
  }

  public DuplicateFilter(Crew crew, boolean keepFirst) {
    this.keepFirst = keepFirst;
    this.relay = new Relay<>(crew, new Last(null, false));
  }

  /** The entries that have been handed on. */
  public long kept() {
    return kept.sum();
  }

  /** Filters one thread's parts on their way to its consumer. */
  public PartConsumer before(PartConsumer consumer) {
    var repeats = new Flags();
    var indexes = new Rows();
    return (ticket, part) -> {
      filter(ticket, part, repeats, indexes);
      kept.add(part.count());
      consumer.accept(ticket, part);
    };
  }

  private void filter(Ticket ticket, Part part, Flags repeats, Rows indexes) {
    int count = part.count();
    byte[] data = part.data();
    repeats.clear(count + 1);
    for (int i = 1; i < count; i++) {
      repeats.set(i, Entry.compare(data, part.offset(i - 1), data, part.offset(i), 0) == 0);
    }
    Last last = relay.take(ticket);
    byte[] previous = last.entry;
    repeats.set(
        0,
        count > 0 && previous != null && Entry.compare(previous, 0, data, part.offset(0), 0) == 0);
    relay.pass(
        ticket, count == 0 ? last : new Last(part.entry(count - 1), !repeats.get(count - 1)));
    indexes.clear(count);
    for (int i = 0; i < count; i++) {
      if (keepFirst ? !repeats.get(i) : repeats.get(i) || repeats.get(i + 1)) {
        indexes.add(i);
      }
    }
    part.retain(indexes);
    if (!keepFirst && last.waiting && repeats.get(0)) {
      part.prepend(requireNonNull(previous));
    }
  }
}
