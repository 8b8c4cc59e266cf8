package org.sluice.stores.mongo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.mongodb.MongoCommandException;
import com.mongodb.MongoNamespace;
import com.mongodb.client.MongoCollection;
import com.mongodb.client.MongoDatabase;
import com.mongodb.client.model.Filters;
import com.mongodb.client.model.Projections;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.bson.BsonDocument;
import org.bson.BsonString;
import org.bson.BsonValue;
import org.bson.RawBsonDocument;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.path.DocumentPath;
import org.sluice.stores.value.ColumnNames;

/** A collection that a script names, whether it exists or not, as the server describes it. */
final class KnownCollection {
  private static final int LONGEST_NAMESPACE = 255;
  private static final int UNAUTHORIZED = 13;

  private final Deployment deployment;
  private final String name;
  private final MongoDatabase database;
  private final MongoNamespace namespace;
  private final boolean exists;

  /** Null if its user may only read it. */
  private final @Nullable BsonDocument description;

  private final DocumentSample sample;

  KnownCollection(Deployment deployment, String name, MongoNamespace wanted) {
    this.deployment = deployment;
    this.name = name;
    this.database = deployment.database(wanted.getDatabaseName());
    List<String> names = names(database);
    int index = ColumnNames.find(wanted.getCollectionName(), names);
    this.exists = index != ColumnNames.NONE;
    this.namespace = exists ? new MongoNamespace(database.getName(), names.get(index)) : wanted;
    this.description = exists ? describe(database, names.get(index)) : new BsonDocument();
    this.sample =
        exists
            ? DocumentSample.of(database.getCollection(names.get(index), RawBsonDocument.class))
            : new DocumentSample();
  }

  /** Those of a database's collections and views that its user may see. */
  static List<String> names(MongoDatabase database) {
    return database.listCollectionNames().authorizedCollections(true).into(new ArrayList<>());
  }

  /** More than its name takes a right on the whole database, which reading does not. */
  private static @Nullable BsonDocument describe(MongoDatabase database, String name) {
    try {
      return requireNonNullElse(
          database.listCollections(BsonDocument.class).filter(Filters.eq("name", name)).first(),
          new BsonDocument());
    } catch (MongoCommandException e) {
      if (e.getErrorCode() != UNAUTHORIZED) {
        throw e;
      }
      return null;
    }
  }

  Deployment deployment() {
    return deployment;
  }

  /** As the script spells it. */
  String name() {
    return name;
  }

  MongoDatabase database() {
    return database;
  }

  MongoNamespace namespace() {
    return namespace;
  }

  MongoCollection<RawBsonDocument> documents() {
    return database.getCollection(namespace.getCollectionName(), RawBsonDocument.class);
  }

  DocumentSample sample() {
    return sample;
  }

  boolean exists() {
    return exists;
  }

  void requireExists() {
    if (!exists()) {
      throw new JobFailure(
          name + ": there is no such collection in the database " + database.getName());
    }
  }

  /** A new collection gets its name only in the commit, when other targets may have changed. */
  void requireValidName() {
    if (namespace.getCollectionName().matches("(?s)system\\..*|\\..*|.*[$\\x00].*")
        || namespace.getFullName().getBytes(UTF_8).length > LONGEST_NAMESPACE) {
      throw new JobFailure(
          name
              + ": cannot write: a collection's name cannot start with a dot or \"system.\", hold $, or have over "
              + LONGEST_NAMESPACE
              + " bytes with its database's");
    }
  }

  boolean isView() {
    return new BsonString("view").equals(description().get("type"));
  }

  boolean isTimeSeries() {
    return options().containsKey("timeseries");
  }

  boolean isCapped() {
    return options().containsKey("capped");
  }

  boolean isSharded() {
    var statistics = new BsonDocument("collStats", new BsonString(namespace.getCollectionName()));
    return exists()
        && deployment.isRouter()
        && deployment.call(
            name, "open", () -> database.runCommand(statistics).getBoolean("sharded", false));
  }

  /** As {@code create} takes them. */
  BsonDocument options() {
    return description().getDocument("options", new BsonDocument());
  }

  /** As {@code createIndexes} takes them, less those that a collection has by itself. */
  List<BsonDocument> indexes() {
    return deployment
        .call(
            name,
            "list its indexes",
            () -> documents().listIndexes(BsonDocument.class).into(new ArrayList<>()))
        .stream()
        .filter(
            index ->
                !index.containsKey("clustered")
                    && !index.getString("name").getValue().equals("_id_"))
        .toList();
  }

  /** Whether any document has a path. It may take a pass over the collection. */
  boolean has(DocumentPath path) {
    return sample.has(path)
        || deployment.call(
            name,
            "read",
            () ->
                documents()
                        .find(Filters.exists(path.toString()))
                        .projection(Projections.include("_id"))
                        .first()
                    != null);
  }

  /** However the URLs are spelt. A restored copy keeps the UUID, but has another server. */
  boolean isSameAs(KnownCollection other) {
    return namespace.equals(other.namespace)
        && deployment.identity().equals(other.deployment.identity())
        && (description == null
            || other.description == null
            || Objects.equals(uuid(), other.uuid()));
  }

  private @Nullable BsonValue uuid() {
    return description().getDocument("info", new BsonDocument()).get("uuid");
  }

  private BsonDocument description() {
    if (description == null) {
      throw new JobFailure(
          name
              + ": cannot write: the user lacks the right listCollections on the database "
              + database.getName());
    }
    return description;
  }
}
