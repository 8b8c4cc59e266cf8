package org.sluice.jobs.set;

import static org.assertj.core.api.Assertions.assertThat;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoDatabase;
import com.mongodb.client.model.Collation;
import com.mongodb.client.model.CollationStrength;
import com.mongodb.client.model.CreateCollectionOptions;
import java.time.Instant;
import java.util.List;
import org.bson.Document;
import org.bson.types.Decimal128;
import org.bson.types.ObjectId;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.sluice.engine.plan.Key;
import org.sluice.servers.Database;
import org.sluice.servers.Server;

class MongoLookupTest extends LookupContract {
  private final Database database = Server.MONGODB.newDatabase();
  private final MongoClient client = MongoClients.create(database.url());
  private final MongoDatabase driver = client.getDatabase(database.name());

  @Override
  String connect() {
    return database.url();
  }

  @Override
  void create(Key k, Key j, List<List<@Nullable String>> rows) {
    Collation loose =
        Collation.builder().locale("en").collationStrength(CollationStrength.PRIMARY).build();
    driver.createCollection("t", new CreateCollectionOptions().collation(loose));
    insert(
        rows.stream()
            .map(
                row ->
                    new Document("k", value(k, row.get(0)))
                        .append("j", value(j, row.get(1)))
                        .append("v", row.get(2))
                        .append("w", row.get(3)))
            .toList());
  }

  @AfterEach
  void close() {
    client.close();
  }

  @Test
  void eachValueMatchesByItsOwnTypeAndTextComesFirst() {
    var id = new ObjectId("0123456789abcdef01234567");
    table(Key.TEXT, "7|1|text", "008|1|zeros");
    insert(
        List.of(
            new Document("k", 7L).append("v", "long"),
            new Document("k", 2.5).append("v", "double"),
            new Document("k", true).append("v", "truth"),
            new Document("k", id).append("v", "id")));

    assertThat(lookUp("", "[k] LOOKUP=\"k,v\"", "7", "07", "8", "2.50", "true", id.toHexString()))
        .containsExactly("text", "long", "?", "double", "truth", "id");
  }

  @Test
  void namesArePathsAndAUrlNeedsNoConnection() {
    insert(List.of(Document.parse("{a: {id: 1}, names: ['Ida', 'Ames']}")));
    String field = "/FIELD=(v, SET=\"t;" + database.url() + "\" [1] LOOKUP=\"a.id,names.1\")";

    assertThat(jobs.run(DrawsTest.generate(1, field))).containsExactly("Ames");
  }

  @Test
  void aPathThatNoDocumentHasIsAnError() {
    insert(List.of(Document.parse("{k: 1, v: 'one'}")));

    assertThat(
            jobs.failure(
                DrawsTest.generate(1, "/FIELD=(v, SET=\"t;DSN=db;\" [1] LOOKUP=\"key,v\")")))
        .contains("t: the set has no entries, as no record has a value for key");
  }

  private void insert(List<Document> documents) {
    if (!documents.isEmpty()) {
      driver.getCollection("t").insertMany(documents);
    }
  }

  private static @Nullable Object value(Key type, @Nullable String text) {
    if (text == null) {
      return null;
    }
    return switch (type) {
      case TEXT, PADDED -> text;
      case WHOLE -> Integer.valueOf(text);
      case DECIMAL -> Decimal128.parse(text);
      case DATE, TIMESTAMP ->
          Instant.parse((text.contains(" ") ? text.replace(' ', 'T') : text + "T00:00:00") + "Z");
    };
  }
}
