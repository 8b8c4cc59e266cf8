package org.sluice.servers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Assumptions;

/**
 * The real database servers that tests and benchmarks use. Each starts when it is first needed, on
 * a free loopback port in a scratch folder, and stops with the JVM.
 *
 * <p>If one cannot start, the test is skipped with the reason; under {@code CI=true} it fails.
 */
public enum Server {
  POSTGRESQL,
  MARIADB,
  /** A lone server, which has no transactions. */
  MONGODB,
  /** A replica set of one, which has them. */
  MONGODB_REPLICA_SET,
  /**
   * A lone server that asks for logins. It has no user yet, and lets this machine make the first.
   */
  MONGODB_WITH_LOGINS;

  private static final Map<Server, ServerProcess> PROCESSES = new ConcurrentHashMap<>();

  /** An empty database that nothing else uses. A server that was killed starts again. */
  public Database newDatabase() {
    try {
      return process().newDatabase();
    } catch (IOException e) {
      String reason = this + " cannot start: " + e.getMessage();
      if ("true".equals(System.getenv("CI"))) {
        throw new UncheckedIOException(reason, e);
      }
      return Assumptions.abort(reason);
    }
  }

  /** Ends the server at once, as a crash does. */
  public void kill() {
    process().kill();
  }

  /** Starts a killed server on its port and its data, and waits until it answers. */
  public void restart() {
    try {
      process().start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ServerProcess process() {
    return PROCESSES.computeIfAbsent(this, _ -> new ServerProcess(this, recipe()));
  }

  private Recipe recipe() {
    return switch (this) {
      case POSTGRESQL -> new PostgresRecipe();
      case MARIADB -> new MariaRecipe();
      case MONGODB -> new MongoRecipe("");
      case MONGODB_WITH_LOGINS -> new MongoRecipe(" --auth");
      case MONGODB_REPLICA_SET -> new MongoRecipe(" --replSet sluice");
    };
  }
}
