package org.sluice.jobs.mongo;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoCollection;
import com.mongodb.client.MongoDatabase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bson.BsonArray;
import org.bson.BsonDocument;
import org.bson.BsonValue;
import org.sluice.jobs.Jobs;
import org.sluice.servers.Database;
import org.sluice.servers.Server;

/** Jobs whose connection "db" is a new database, and the driver's view of it. */
final class MongoJobs implements AutoCloseable {
  final Database database;
  final Jobs jobs;
  private final MongoClient client;

  MongoJobs(Server server, Path folder) {
    database = server.newDatabase();
    client = MongoClients.create(database.url());
    jobs = new Jobs(folder).variable("SLUICE_DSN_DB", database.url());
  }

  /**
   * Documents in extended JSON, whose keys need no quotes and whose strings may take single ones.
   */
  static List<BsonDocument> documents(String list) {
    return BsonArray.parse("[" + list + "]").stream().map(BsonValue::asDocument).toList();
  }

  MongoDatabase driver() {
    return client.getDatabase(database.name());
  }

  MongoCollection<BsonDocument> collection(String name) {
    return driver().getCollection(name, BsonDocument.class);
  }

  void insert(String name, String documents) {
    collection(name).insertMany(documents(documents));
  }

  void command(String command) {
    driver().runCommand(BsonDocument.parse(command));
  }

  /** In their order, and without an {@code _id} that the server has made up. */
  List<BsonDocument> contentOf(String name) {
    List<BsonDocument> all = collection(name).find().into(new ArrayList<>());
    all.stream()
        .filter(document -> document.isObjectId("_id"))
        .forEach(document -> document.remove("_id"));
    return all;
  }

  List<String> names() {
    return driver().listCollectionNames().into(new ArrayList<>());
  }

  @Override
  public void close() {
    client.close();
  }
}
