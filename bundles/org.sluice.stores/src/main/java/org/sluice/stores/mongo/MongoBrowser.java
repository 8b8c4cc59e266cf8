package org.sluice.stores.mongo;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.bson.BsonType;
import org.bson.Document;
import org.sluice.engine.preview.Table;
import org.sluice.engine.store.ColumnType;
import org.sluice.stores.connection.Browser;
import org.sluice.stores.sql.jdbc.Column;

/** Shows a deployment's collections. A URL that names a database has that one alone. */
record MongoBrowser(Deployment deployment) implements Browser {
  private static final String SERVER = "MongoDB";

  @Override
  public String test() {
    return SERVER
        + " "
        + deployment.call(
            SERVER,
            "connect",
            () ->
                deployment
                    .database("admin")
                    .runCommand(new Document("buildInfo", 1))
                    .getString("version"));
  }

  @Override
  public List<String> schemas() {
    return deployment
        .defaultDatabase()
        .map(List::of)
        .orElseGet(
            () ->
                deployment.call(
                    SERVER,
                    "list the databases",
                    () -> deployment.client().listDatabaseNames().into(new ArrayList<>())));
  }

  @Override
  public List<Table> tables(String schema) {
    String qualifier = deployment.defaultDatabase().isPresent() ? "" : schema + ".";
    return deployment
        .call(
            schema,
            "list its collections",
            () -> KnownCollection.names(deployment.database(schema)))
        .stream()
        .filter(name -> !name.startsWith("system.") && !ScratchNames.isScratch(name))
        .sorted(String.CASE_INSENSITIVE_ORDER)
        .map(name -> new Table(schema, name, qualifier + name))
        .toList();
  }

  @Override
  public List<Column> columns(Table table) {
    KnownCollection collection = deployment.look(table.address());
    collection.requireExists();
    return columnsOf(collection.sample());
  }

  static List<Column> columnsOf(DocumentSample sample) {
    return sample.values().stream()
        .map(
            path ->
                new Column(
                    path.toString(), typeOf(sample.typeAt(path)), path.equals(DocumentSample.ID)))
        .toList();
  }

  @Override
  public void close() {
    deployment.close();
  }

  private static ColumnType typeOf(BsonType type) {
    return type == BsonType.NULL
        ? ColumnType.VARYING
        : new ColumnType(BsonSpelling.kindOf(type), "", type.name().toLowerCase(Locale.ROOT), 0, 0);
  }
}
