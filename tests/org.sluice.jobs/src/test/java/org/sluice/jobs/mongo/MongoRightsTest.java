package org.sluice.jobs.mongo;

import static org.assertj.core.api.Assertions.assertThat;

import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.MongoDatabase;
import java.nio.file.Path;
import org.bson.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.jobs.Jobs;
import org.sluice.servers.Database;
import org.sluice.servers.Server;

class MongoRightsTest {
  private static final String FROM =
      "/INFILE=\"p;DSN=reader;\" /PROCESS=MONGODB /FIELD=(_id) /FIELD=(card) /REPORT ";

  @Test
  void theRightToFindInOneCollectionIsEnoughToReadIt(@TempDir Path folder) {
    Database database = Server.MONGODB_WITH_LOGINS.newDatabase();
    String owner = database.url().replace("//", "//owner:pw@") + "?authSource=admin";
    String reader = database.url().replace("//", "//reader:pw@");
    try (MongoClient first = MongoClients.create(database.url());
        MongoClient owners = MongoClients.create(owner)) {
      first
          .getDatabase("admin")
          .runCommand(
              Document.parse(
                  "{createUser: 'owner', pwd: 'pw', roles: ['root'], mechanisms: ['SCRAM-SHA-1']}"));
      MongoDatabase own = owners.getDatabase(database.name());
      own.getCollection("p").insertOne(Document.parse("{_id: 1, card: '4111'}"));
      own.runCommand(
          Document.parse(
              "{createRole: 'p', roles: [], privileges: [{resource: {db: '%s', collection: 'p'}, actions: ['find']}]}"
                  .formatted(database.name())));
      own.runCommand(
          Document.parse(
              "{createUser: 'reader', pwd: 'pw', roles: ['p'], mechanisms: ['SCRAM-SHA-1']}"));
    }
    var jobs =
        new Jobs(folder).variable("SLUICE_DSN_READER", reader).variable("SLUICE_DSN_OWNER", owner);
    String masked =
        "/OUTFILE=\"p;DSN=%s;\" /PROCESS=MONGODB /FIELD=(_id) /FIELD=(card=replace_chars(card))";

    assertThat(jobs.failure(FROM + masked.formatted("reader")))
        .startsWith("p: cannot write: the user lacks the right listCollections");
    jobs.run(FROM + masked.formatted("owner"));
    assertThat(jobs.run(FROM)).containsExactly("1\t****");
  }
}
