package org.sluice.stores;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.store.Store;
import org.sluice.engine.store.Stores;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.sql.SqlFile;
import org.sluice.stores.sql.SqlStore;
import org.sluice.stores.sql.jdbc.Access;
import org.sluice.stores.sql.session.Session;

/**
 * The stores of one run of a flow. Its steps share a snapshot of some databases, and its SQL steps
 * on one connection share a session, so that a lock or a setting lasts until the run ends.
 */
public final class SharedDatabases implements Stores, AutoCloseable {
  private final Stores catalog = new StoreCatalog();
  private final Map<Way, Session> snapshots = new ConcurrentHashMap<>();
  private final Map<Way, Session> writers = new ConcurrentHashMap<>();
  private volatile @Nullable Session busy;
  private boolean closed;

  /**
   * A connection, whatever the letter case of its name. Another name is another way, even to the
   * same URL.
   */
  private record Way(String name, String url, Path folder, @Nullable String user) {
    Way(Endpoint endpoint) {
      this(
          endpoint.profile().name().toLowerCase(Locale.ROOT),
          endpoint.url(),
          endpoint.folder(),
          endpoint.user());
    }
  }

  /**
   * From now on, all reading of an endpoint sees it as the first read does, and cannot change it.
   */
  public void snapshot(Endpoint endpoint) {
    if (!snapshots.containsKey(new Way(endpoint))) {
      Session session = open(endpoint, Access.READ, snapshots);
      session.run(endpoint.label(), "take a snapshot", session.dialect()::holdSnapshot);
    }
  }

  /**
   * Runs the statements of a file, as {@link SqlFile} does, and returns the count of rows changed.
   *
   * @param name what messages call the file
   */
  public long execute(Endpoint endpoint, String name, String sql) {
    Session snapshot = snapshots.get(new Way(endpoint));
    Session known = snapshot != null ? snapshot : writers.get(new Way(endpoint));
    Session session = known != null ? known : open(endpoint, Access.WRITE, writers);
    var file = new SqlFile(session, name, sql);
    busy = session;
    try {
      return snapshot != null ? file.runInSnapshot() : file.run();
    } finally {
      busy = null;
    }
  }

  @Override
  public Store open(StoreKind kind, Resources resources) {
    return kind == StoreKind.ODBC
        ? SqlStore.open(
            resources, endpoint -> Optional.ofNullable(snapshots.get(new Way(endpoint))))
        : catalog.open(kind, resources);
  }

  @Override
  public StoreKind kindOf(Address.Login login, Resources resources) {
    return catalog.kindOf(login, resources);
  }

  /** Ends all sessions and whatever runs on them. Any thread may call it. */
  @Override
  public synchronized void close() {
    closed = true;
    Optional.ofNullable(busy).ifPresent(Session::abort);
    snapshots.values().forEach(Session::abort);
    writers.values().forEach(Session::close);
  }

  private Session open(Endpoint endpoint, Access access, Map<Way, Session> sessions) {
    if (endpoint.kind() != StoreKind.ODBC) {
      throw new JobFailure(endpoint.label() + ": SQL steps and snapshots need a SQL database");
    }
    Session session = Session.open(endpoint, access);
    synchronized (this) {
      if (!closed) {
        sessions.put(new Way(endpoint), session);
        return session;
      }
    }
    session.close();
    throw JobFailure.cancelled();
  }
}
