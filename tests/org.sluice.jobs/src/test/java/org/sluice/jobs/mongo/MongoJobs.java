package org.sluice.jobs.mongo;

import com.mongodb.WriteConcern;
import com.mongodb.client.ClientSession;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoCollection;
import com.mongodb.client.MongoDatabase;
import com.mongodb.client.model.IndexOptions;
import com.mongodb.client.model.Indexes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bson.BsonArray;
import org.bson.BsonDocument;
import org.bson.BsonValue;
import org.bson.Document;
import org.sluice.jobs.Jobs;
import org.sluice.jobs.database.Fixture;
import org.sluice.servers.Database;
import org.sluice.servers.Server;

/** Jobs whose connection "db" is a new database, and the driver's view of it. */
final class MongoJobs implements Fixture, AutoCloseable {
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

  ClientSession startTransaction() {
    ClientSession session = client.startSession();
    session.startTransaction();
    return session;
  }

  long abortedTransactions() {
    return driver()
        .runCommand(new Document("serverStatus", 1))
        .get("transactions", Document.class)
        .getLong("totalAborted");
  }

  void insert(String name, String documents) {
    collection(name).insertMany(documents(documents));
  }

  void command(String command) {
    driver().runCommand(BsonDocument.parse(command));
  }

  void limitTransactions(int seconds) {
    client
        .getDatabase("admin")
        .runCommand(
            new Document("setParameter", 1).append("transactionLifetimeLimitSeconds", seconds));
  }

  /** In their order, and without an {@code _id} that the server has made up. */
  List<BsonDocument> contentOf(String name) {
    List<BsonDocument> all = collection(name).find().into(new ArrayList<>());
    all.stream()
        .filter(document -> document.isObjectId("_id"))
        .forEach(document -> document.remove("_id"));
    return all;
  }

  @Override
  public String process() {
    return "MONGODB";
  }

  @Override
  public String url() {
    return database.url();
  }

  @Override
  public Optional<Server> server() {
    return Optional.of(database.server());
  }

  @Override
  public void createPeople(String table, String... rows) {
    MongoCollection<Document> people =
        driver().getCollection(table).withWriteConcern(WriteConcern.JOURNALED);
    people.createIndex(Indexes.ascending("card"), new IndexOptions().unique(true));
    for (String row : rows) {
      String[] values = row.split("\\|");
      people.insertOne(
          new Document("_id", Integer.parseInt(values[0]))
              .append("name", values[1].equals("NULL") ? null : values[1])
              .append("card", values[2]));
    }
  }

  @Override
  public List<String> rows(String table, String... columns) {
    return driver()
        .getCollection(table)
        .find()
        .map(
            row ->
                Stream.of(columns)
                    .map(column -> Objects.toString(row.get(column), "NULL"))
                    .collect(Collectors.joining("|")))
        .into(new ArrayList<>());
  }

  @Override
  public List<String> tables() {
    return driver().listCollectionNames().into(new ArrayList<>());
  }

  @Override
  public void close() {
    client.close();
  }
}
