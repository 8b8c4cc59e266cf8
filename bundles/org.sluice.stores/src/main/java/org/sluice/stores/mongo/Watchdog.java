package org.sluice.stores.mongo;

import static java.util.Objects.requireNonNull;

import com.mongodb.MongoClientSettings;
import com.mongodb.MongoTimeoutException;
import com.mongodb.ServerAddress;
import com.mongodb.client.MongoClient;
import com.mongodb.connection.ServerDescription;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Gives up a request whose server has stopped answering heartbeats. A time-out on the socket could
 * not tell that from a long sort. The driver cannot end a read, so requests run on other threads.
 */
final class Watchdog {
  private static final long GLANCE_MILLIS = 250;

  private final MongoClient client;

  /** As long as a server is looked for, after the next heartbeat has had its turn. */
  private final long patienceMillis;

  Watchdog(MongoClient client, MongoClientSettings settings) {
    this.client = client;
    long search = settings.getClusterSettings().getServerSelectionTimeout(TimeUnit.MILLISECONDS);
    long heartbeat = settings.getServerSettings().getHeartbeatFrequency(TimeUnit.MILLISECONDS);
    patienceMillis = search < 0 ? Long.MAX_VALUE : search + heartbeat;
  }

  /** The request's answer or its exception, or else a {@link MongoTimeoutException}. */
  <T> T await(Supplier<T> request) {
    List<ServerAddress> primaries = servers(ServerDescription::isPrimary);
    var answer = new FutureTask<>(request::get);
    Thread asker = Thread.ofPlatform().name("sluice-mongodb").daemon().start(answer);
    boolean interrupted = false;
    try {
      for (long silence = 0; silence <= patienceMillis; ) {
        try {
          return answer.get(GLANCE_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException _) {
          silence = isAnyAlive(primaries) ? 0 : silence + GLANCE_MILLIS;
        } catch (InterruptedException _) {
          // A request that was sent may still take effect, so its outcome is awaited.
          interrupted = true;
          asker.interrupt();
        }
      }
      throw new MongoTimeoutException("the server stopped answering");
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) requireNonNull(e.getCause());
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Where no primary was known yet, any server counts. */
  private boolean isAnyAlive(List<ServerAddress> primaries) {
    return servers(ServerDescription::isOk).stream()
        .anyMatch(server -> primaries.isEmpty() || primaries.contains(server));
  }

  private List<ServerAddress> servers(Predicate<ServerDescription> test) {
    return client.getClusterDescription().getServerDescriptions().stream()
        .filter(test)
        .map(ServerDescription::getAddress)
        .toList();
  }
}
