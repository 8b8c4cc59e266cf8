package org.sluice.stores.sql.session;

import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.sql.dialect.Dialect;
import org.sluice.stores.sql.jdbc.Access;

/**
 * The connections through which a run reads. A lookup reads again and again, so they are reused.
 */
public final class Readers {
  private final Map<Endpoint, Deque<Session>> idle = new HashMap<>();
  private final Set<Session> busy = new HashSet<>();
  private final Set<String> dialects = new HashSet<>();
  private final Function<Endpoint, Optional<Session>> snapshots;
  private boolean closed;

  public Readers() {
    this(_ -> Optional.empty());
  }

  /** With the sessions that hold a snapshot. They are only lent, and outlive the run. */
  public Readers(Function<Endpoint, Optional<Session>> snapshots) {
    this.snapshots = snapshots;
  }

  public Session borrow(Endpoint endpoint) {
    return snapshots.apply(endpoint).map(this::share).orElseGet(() -> borrowOwn(endpoint));
  }

  /** Whether a session holds a snapshot, so that it is neither given back nor discarded. */
  public boolean isShared(Session session) {
    return snapshots.apply(session.endpoint()).isPresent();
  }

  private synchronized Session share(Session snapshot) {
    dialects.add(snapshot.dialect().name());
    return snapshot;
  }

  private Session borrowOwn(Endpoint endpoint) {
    Session known = takeIdle(endpoint);
    Session session = known == null ? Session.open(endpoint, Access.READ) : known;
    synchronized (this) {
      if (!closed) {
        busy.add(session);
        dialects.add(session.dialect().name());
        return session;
      }
    }
    session.close();
    throw JobFailure.cancelled();
  }

  /** Takes back a connection whose result has been read to its end. */
  public void giveBack(Session session) {
    try {
      session.link().connection().rollback();
    } catch (SQLException _) {
      discard(session);
    }
    synchronized (this) {
      if (busy.remove(session)) {
        idle.computeIfAbsent(session.endpoint(), _ -> new ArrayDeque<>()).push(session);
      }
    }
  }

  /** Ends a connection in the middle of its work. */
  public void discard(Session session) {
    synchronized (this) {
      busy.remove(session);
    }
    session.abort();
  }

  /** Whether the run's reading might hold up a writer. */
  public synchronized boolean mayBlock(Dialect writer) {
    return writer.readersBlockWriters() && dialects.contains(writer.name());
  }

  /** Ends all reading for good. */
  public synchronized void close() {
    closed = true;
    busy.forEach(Session::abort);
    busy.clear();
    idle.values().forEach(sessions -> sessions.forEach(Session::close));
    idle.clear();
  }

  private synchronized @Nullable Session takeIdle(Endpoint endpoint) {
    Deque<Session> sessions = idle.get(endpoint);
    return sessions == null ? null : sessions.poll();
  }
}
