package org.sluice.stores.mongo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.mongodb.ConnectionString;
import com.mongodb.MongoClientSettings;
import com.mongodb.MongoException;
import com.mongodb.MongoNamespace;
import com.mongodb.ReadPreference;
import com.mongodb.WriteConcern;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoDatabase;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bson.BSONException;
import org.bson.BsonDocument;
import org.bson.BsonInt32;
import org.bson.types.ObjectId;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.connection.Endpoint;

/** One client of a server or a cluster. It connects when it is first used. */
final class Deployment implements AutoCloseable {
  /** How long to look for a server, unless the URL says. The driver's own 30 s feel like a hang. */
  private static final int PATIENCE_SECONDS = 5;

  /** The driver warns on standard error that it has no logger. The JDK holds loggers weakly. */
  private static final Logger DRIVER_LOG = Logger.getLogger("org.mongodb.driver");

  private final Endpoint endpoint;
  private final ObjectId id = new ObjectId();
  private final ConnectionString url;
  private final MongoClient client;
  private final Watchdog watchdog;
  private final Map<String, KnownCollection> collections = new ConcurrentHashMap<>();
  private @Nullable BsonDocument hello;
  private volatile boolean answered;
  private volatile boolean lost;

  Deployment(Endpoint endpoint) {
    DRIVER_LOG.setLevel(Level.OFF);
    this.endpoint = endpoint;
    this.url = parse(endpoint);
    MongoClientSettings.Builder settings =
        MongoClientSettings.builder()
            .applyToClusterSettings(
                cluster -> cluster.serverSelectionTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS))
            .applyToSocketSettings(
                socket -> socket.connectTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS))
            .applyConnectionString(url)
            .applicationName(applicationName(id));
    if (url.getWriteConcern() != null && !url.getWriteConcern().isAcknowledged()) {
      settings.writeConcern(WriteConcern.W1);
    }
    try {
      this.client = MongoClients.create(settings.build());
    } catch (MongoException | IllegalArgumentException e) {
      throw endpoint.failure("connect", e);
    }
    watchdog = new Watchdog(client, settings.build());
  }

  /** How the server lists the connections of the client with that id. */
  static String applicationName(ObjectId client) {
    return "sluice-" + client;
  }

  ObjectId id() {
    return id;
  }

  MongoClient client() {
    return client;
  }

  /** Empty without a login. */
  String user() {
    return requireNonNullElse(url.getUsername(), "");
  }

  /** The one that the URL names. */
  Optional<String> defaultDatabase() {
    return Optional.ofNullable(url.getDatabase());
  }

  /** A database on the primary, which alone is sure to have what was just written. */
  MongoDatabase database(String name) {
    return client.getDatabase(name).withReadPreference(ReadPreference.primary());
  }

  /** The collection that a script names, as it was when the run first asked. */
  KnownCollection collection(String name) {
    return collections.computeIfAbsent(name, this::look);
  }

  /** A collection as it is now. */
  KnownCollection look(String name) {
    return call(name, "open", () -> new KnownCollection(this, name, namespace(name)));
  }

  boolean isRouter() {
    return hello().containsKey("msg");
  }

  boolean hasTransactions() {
    return isRouter() || hello().containsKey("setName");
  }

  /** The same for all the URLs of one server. Routers differ although they serve the same data. */
  String identity() {
    return isRouter()
        ? ""
        : String.valueOf(
            hello().getDocument("topologyVersion", new BsonDocument()).get("processId"));
  }

  /** Asks the server something. Whatever goes wrong is one line about that place and action. */
  <T> T call(String place, String action, Supplier<T> request) {
    try {
      T answer = watchdog.await(request);
      answered = true;
      return answer;
    } catch (MongoException e) {
      throw failure(place, action, e);

    } catch (BSONException | IllegalArgumentException | IllegalStateException e) {
      throw refusal(place, action, e);
    }
  }

  /** Has the server do something, and leaves the driver's exceptions to the caller. */
  void attempt(Runnable request) {
    watchdog.await(
        () -> {
          request.run();
          return true;
        });
  }

  /** The driver's own objection to a request. */
  JobFailure refusal(String place, String action, RuntimeException e) {
    return new JobFailure(
        place + ": cannot " + action + ": " + endpoint.redact(String.valueOf(e.getMessage())));
  }

  JobFailure failure(String place, String action, MongoException e) {
    boolean unreachable = Causes.isUnreachable(e);
    if (unreachable) {
      lost = true;
    }
    if (!answered && Causes.isOfConnecting(e)) {
      return new JobFailure(
          endpoint.label() + ": cannot connect: " + endpoint.redact(Causes.of(e)));
    }
    String cause = unreachable ? endpoint.label() + " was lost" : endpoint.redact(Causes.of(e));
    return new JobFailure(place + ": cannot " + action + ": " + cause);
  }

  void run(String place, String action, Runnable request) {
    call(
        place,
        action,
        () -> {
          request.run();
          return true;
        });
  }

  /**
   * Does something that may as well be left undone, unless that means waiting for a lost server.
   */
  void tidy(Runnable request) {
    try {
      if (!lost) {
        run(endpoint.label(), "tidy up", request);
      }
    } catch (JobFailure _) {
      // The server's own time-outs or a later run see to it.
    }
  }

  @Override
  public void close() {
    client.close();
  }

  private synchronized BsonDocument hello() {
    if (hello == null) {
      hello =
          call(
              endpoint.label(),
              "connect",
              () ->
                  database("admin")
                      .runCommand(new BsonDocument("hello", new BsonInt32(1)), BsonDocument.class));
    }
    return hello;
  }

  private MongoNamespace namespace(String name) {
    if (url.getDatabase() != null) {
      return new MongoNamespace(url.getDatabase(), name);
    }
    if (!name.contains(".")) {
      throw new JobFailure(
          endpoint.label()
              + ": its URL names no database; end it in /database, or write database."
              + name);
    }
    return new MongoNamespace(name);
  }

  /** The login goes into the URL, whose options say where and how it is checked. */
  private static ConnectionString parse(Endpoint endpoint) {
    Matcher parts =
        Pattern.compile("(?s)([^/]*//)(?:([^:@/]*)(?::([^@/]*))?@)?(.*)").matcher(endpoint.url());
    if (!parts.matches()) {
      throw malformed(endpoint);
    }
    String user = endpoint.user() == null ? parts.group(2) : encoded(endpoint.user());
    String password = endpoint.password() == null ? parts.group(3) : encoded(endpoint.password());
    String login = user == null ? "" : user + (password == null ? "" : ":" + password) + "@";
    try {
      return new ConnectionString(parts.group(1).toLowerCase(Locale.ROOT) + login + parts.group(4));
    } catch (IllegalArgumentException _) {
      throw malformed(endpoint);
    } catch (MongoException e) {
      throw endpoint.failure("connect", e);
    }
  }

  /** The driver's own words, and the label, may quote parts of a password that was not encoded. */
  private static JobFailure malformed(Endpoint endpoint) {
    String label = endpoint.label().contains("://") ? "a collection's address" : endpoint.label();
    return new JobFailure(
        label
            + ": the URL is not like mongodb://user:password@host:port/database;"
            + " a user needs a password, in which : / @ and % are percent-encoded");
  }

  private static String encoded(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }
}
