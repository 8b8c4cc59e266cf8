package org.sluice.engine.work;

import java.io.Serializable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The relays of a run, by name. A run that is only a slice of a job starts them where the slices
 * before it ended, and tells what it has added.
 */
public final class Succession {
  private final Crew crew;
  private final Carry before;
  private final Map<String, Relay<Long>> counters = new ConcurrentHashMap<>();
  private final Map<String, Link> links = new ConcurrentHashMap<>();

  /** Something that is handed from slice to slice. It is asked when the work is over. */
  public interface Link {
    /** That of this slice's own records; null if they left none. */
    @Nullable Trail trail();

    /** Whether the slice's results depend on what it was handed. */
    boolean needsEarlier();
  }

  /** How a relay's value comes from a trail, and becomes one. */
  public interface Passage<T> {
    T resume(@Nullable Trail earlier);

    /** That of the records which took the relay from its first value to its last. */
    @Nullable Trail trail(T first, T last);

    /** False if batches only add to the value, and nothing that they make depends on it. */
    default boolean isRead() {
      return true;
    }
  }

  private record Latest(Serializable value) implements Trail {
    @Override
    public Trail after(Trail earlier) {
      return this;
    }
  }

  private record LatestPassage<T extends Serializable>(Class<T> type)
      implements Passage<Optional<T>> {
    @Override
    public Optional<T> resume(@Nullable Trail earlier) {
      return earlier == null ? Optional.empty() : Optional.of(type.cast(((Latest) earlier).value));
    }

    @Override
    @SuppressWarnings({"ReferenceEquality", "OptionalEquality"}) // An equal value is a new one.
    public @Nullable Trail trail(Optional<T> first, Optional<T> last) {
      return last == first ? null : new Latest(last.orElseThrow());
    }
  }

  private record RelayLink<T>(Relay<T> relay, Passage<T> passage, T first) implements Link {
    @Override
    public @Nullable Trail trail() {
      return relay.wasTaken() ? passage.trail(first, relay.value()) : null;
    }

    @Override
    public boolean needsEarlier() {
      return relay.wasTaken() && passage.isRead();
    }
  }

  public Succession(Crew crew, Carry before) {
    this.crew = crew;
    this.before = before;
  }

  /** A count of records, from 0 at the start of the job. */
  public Relay<Long> counter(String name) {
    var relay = new Relay<>(crew, before.count(name));
    counters.put(name, relay);
    return relay;
  }

  /** A value that each record replaces; none at the start of the job. */
  public <T extends Serializable> Relay<Optional<T>> latest(String name, Class<T> type) {
    return relay(name, new LatestPassage<>(type));
  }

  public <T> Relay<T> relay(String name, Passage<T> passage) {
    T first = passage.resume(earlier(name));
    var relay = new Relay<>(crew, first);
    link(name, new RelayLink<>(relay, passage, first));
    return relay;
  }

  /** What the slices before this one left under a name. */
  public @Nullable Trail earlier(String name) {
    return before.trails().get(name);
  }

  public void link(String name, Link link) {
    links.put(name, link);
  }

  /** Is asked when no thread works any more. */
  public Legacy legacy() {
    var counts = new HashMap<String, Long>();
    counters.forEach(
        (name, relay) -> {
          if (relay.wasTaken()) {
            counts.put(name, relay.value() - before.count(name));
          }
        });
    var trails = new HashMap<String, Trail>();
    var needed = new HashSet<String>();
    links.forEach(
        (name, link) -> {
          Trail trail = link.trail();
          if (trail != null) {
            trails.put(name, trail);
          }
          if (link.needsEarlier()) {
            needed.add(name);
          }
        });
    return new Legacy(new Carry(counts, trails, 0), needed);
  }
}
