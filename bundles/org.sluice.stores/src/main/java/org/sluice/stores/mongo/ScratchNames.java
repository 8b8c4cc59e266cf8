package org.sluice.stores.mongo;

import com.mongodb.client.MongoDatabase;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bson.BsonDocument;
import org.bson.Document;
import org.bson.types.ObjectId;

/**
 * Names scratch collections after their user and client, so that a later run can tell those that a
 * killed one has left: the server no longer lists its connections.
 */
final class ScratchNames {
  private static final String PREFIX = "sluice_scratch_";
  private static final Pattern NAME =
      Pattern.compile(PREFIX + "(\\p{XDigit}{8})_(\\p{XDigit}{24})_\\d+");

  /** The connections of other users and other routers cannot be seen, so their age decides. */
  private static final Duration LONGEST_RUN = Duration.ofDays(7);

  private final Deployment deployment;
  private final String user;
  private final Set<String> sweptDatabases = new HashSet<>();
  private int count;

  ScratchNames(Deployment deployment) {
    this.deployment = deployment;
    this.user = HexFormat.of().toHexDigits(deployment.user().hashCode());
  }

  static boolean isScratch(String name) {
    return NAME.matcher(name).matches();
  }

  /** A new name. The first for a database drops what killed runs have left there. */
  String next(MongoDatabase database) {
    if (sweptDatabases.add(database.getName())) {
      deployment.tidy(
          () ->
              KnownCollection.names(database).stream()
                  .filter(this::isAbandoned)
                  .forEach(name -> database.getCollection(name).drop()));
    }
    return PREFIX + user + "_" + deployment.id() + "_" + ++count;
  }

  private boolean isAbandoned(String name) {
    Matcher parts = NAME.matcher(name);
    if (!parts.matches()) {
      return false;
    }
    var owner = new ObjectId(parts.group(2));
    return Instant.ofEpochSecond(owner.getTimestamp()).plus(LONGEST_RUN).isBefore(Instant.now())
        || (parts.group(1).equals(user) && !deployment.isRouter() && !isConnected(owner));
  }

  private boolean isConnected(ObjectId client) {
    List<Document> connections =
        List.of(
            new Document("$currentOp", new Document("idleConnections", true)),
            new Document("$match", new Document("appName", Deployment.applicationName(client))));
    return deployment.database("admin").aggregate(connections, BsonDocument.class).first() != null;
  }
}
