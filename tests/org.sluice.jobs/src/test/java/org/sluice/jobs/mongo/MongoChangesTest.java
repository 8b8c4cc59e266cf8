package org.sluice.jobs.mongo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sluice.jobs.mongo.MongoJobs.documents;

import com.mongodb.client.ClientSession;
import com.mongodb.client.MongoClient;
import com.mongodb.client.MongoClients;
import com.mongodb.client.model.Filters;
import com.mongodb.client.model.Updates;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.bson.Document;
import org.bson.types.ObjectId;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.engine.failure.JobFailure;
import org.sluice.jobs.Jobs;
import org.sluice.servers.Database;
import org.sluice.servers.Server;

class MongoChangesTest {
  private static final String PEOPLE =
      """
      {_id: 1, card: '1111', age: 30, home: {zip: 'A1', door: 4}, tags: ['x']},
      {_id: 2, card: '2221', age: 40, home: {zip: 'B2'}},
      {_id: 3, age: 30}
      """;
  private static final String TARGET = " /REPORT /OUTFILE=\"p;DSN=db;\" /PROCESS=MONGODB ";
  private static final String FROM_TEXT =
      "/INFILE=in /FIELD=(a, POS=1, SEP=\"|\") /FIELD=(b, POS=2, SEP=\"|\")" + TARGET;
  private static final String FROM_ITSELF =
      "/INFILE=\"p;DSN=db;\" /PROCESS=MONGODB /FIELD=(id, MDEF=\"_id\") /FIELD=(CARD)" + TARGET;
  private static final String ID = "/FIELD=(id, MDEF=\"_id\") ";

  @TempDir Path folder;
  private MongoJobs mongo;
  private Jobs jobs;

  @AfterEach
  void disconnect() {
    if (mongo != null) {
      mongo.close();
    }
  }

  @Test
  void masksInPlaceHoweverTheUrlIsSpelt() {
    start(Server.MONGODB);
    String otherUrl =
        mongo.database.url().replace(Database.HOST, "localhost") + "?retryReads=false";
    jobs.run(
        FROM_ITSELF.replaceFirst("p;DSN=db;", "P;" + otherUrl)
            + ID
            + "/FIELD=(CARD=replace_chars(CARD, \"*\", 1, 2))");
    assertPeople(PEOPLE.replace("1111", "**11").replace("2221", "**21"));
  }

  @Test
  void keepsEncryptedNumbersNumbers() {
    start(Server.MONGODB);
    jobs.variable("SLUICE_KEY", "hex:" + "07".repeat(32));
    String ages = FROM_ITSELF.replace("CARD", "age") + ID + "/FIELD=(age=%s(age))";
    assertThat(jobs.failure(ages.formatted("enc_fp_aes256_alphanum")))
        .contains("use enc_fp_number");
    jobs.run(ages.formatted("enc_fp_number"));
    assertThat(mongo.contentOf("p"))
        .isNotEqualTo(documents(PEOPLE))
        .allMatch(person -> person.isInt32("age"));
    jobs.run(ages.formatted("dec_fp_number"));
    assertPeople(PEOPLE);
  }

  @Test
  void goesWithoutATransactionOnlyIfTold() {
    start(Server.MONGODB_REPLICA_SET);
    jobs.variable("SLUICE_MONGODB_TRANSACTIONS", "off");
    assertThat(appendClash()).contains("stopped part-way");
  }

  @Test
  void refusesToLoseAnythingOfItsSource() {
    start(Server.MONGODB);
    assertThat(jobs.failure(FROM_ITSELF + ID + "/FIELD=(masked=replace_chars(CARD))"))
        .contains("no document has \"masked\"");
    assertThat(jobs.failure(FROM_ITSELF.replace("(CARD)", "(crad)") + ID + "/FIELD=(card=crad)"))
        .contains("no document has \"crad\"");
    assertThat(jobs.failure(FROM_ITSELF + "/FIELD=(CARD)")).contains("drops \"_id\"", "/UPDATE");
    String newIds = "/FIELD=(n=id + 10, WHOLE, MDEF=\"_id\") /FIELD=(CARD)";
    assertThat(jobs.failure(FROM_ITSELF + newIds)).contains("drops \"age\"");
    assertThat(jobs.failure(FROM_ITSELF + "/OUTCOLLECT=1 " + newIds))
        .contains("can drop documents");
    assertPeople(PEOPLE);

    mongo.command(
        "{update: 'p', updates: [{q: {}, u: {$unset: {age: 1, home: 1, tags: 1}}, multi: true}]}");
    jobs.run(FROM_ITSELF + newIds);
    assertPeople("{_id: 11, card: '1111'}, {_id: 12, card: '2221'}, {_id: 13}");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void updatesAndDeletesByKeysOfTheTargetsTypes(boolean indexed) {
    start(Server.MONGODB);
    if (indexed) {
      mongo.collection("p").createIndex(new Document("age", 1));
      mongo.collection("p").createIndex(new Document("tags.0", 1));
    }
    jobs.file("in", "30|first\n99|none\n|null\n30|Z9\n");
    jobs.run(FROM_TEXT + "/UPDATE=(a) /FIELD=(a, MDEF=\"age\") /FIELD=(b, MDEF=\"home.zip\")");
    assertPeople(PEOPLE.replace("A1", "Z9").replace("3, age: 30", "3, age: 30, home: {zip: 'Z9'}"));

    jobs.file("in", "x|\ny|\n").run(FROM_TEXT + "/DELETE=(a) /FIELD=(a, MDEF=\"tags.0\")");
    assertThat(mongo.contentOf("p"))
        .extracting(person -> person.getInt32("_id").getValue())
        .containsExactly(2, 3);
    assertThat(jobs.notes()).contains("p: the 2 records of /DELETE matched 1 documents");
  }

  @Test
  void keepsIndexesAndOptionsWhenItReplaces() {
    start(Server.MONGODB);
    mongo.command("{collMod: 'p', validator: {card: {$ne: 'bad'}}}");
    mongo.command("{createIndexes: 'p', indexes: [{key: {card: 1}, name: 'cards', unique: true}]}");
    String replace = FROM_TEXT + "/CREATE /FIELD=(a, MDEF=\"CARD\")";
    assertThat(jobs.file("in", "bad|\n").failure(replace))
        .isEqualTo("p: cannot write: a document fails the collection's validator");
    assertThat(jobs.file("in", "Canary|\nCanary|\n").failure(replace))
        .endsWith("the unique index cards")
        .doesNotContain("Canary");
    assertPeople(PEOPLE);

    jobs.file("in", "5|\n").run(replace);
    assertPeople("{card: '5'}");
    assertThat(mongo.collection("p").listIndexes())
        .extracting(index -> index.getString("name"))
        .contains("cards");
    assertThat(mongo.driver().listCollections().first().toJson()).contains("validator");
  }

  @Test
  void saysWhenChangesStopPartWayWithoutATransaction() {
    start(Server.MONGODB);
    assertThat(appendClash())
        .contains("unique index _id_", "stopped part-way", "1 of its documents");
    assertPeople(PEOPLE + ", {_id: 4, age: 5}");
  }

  @Test
  void changesAllOrNothingInATransaction() {
    start(Server.MONGODB_REPLICA_SET);
    assertThat(appendClash())
        .isEqualTo(
            "p: cannot append: two documents would have the same key in the unique index _id_");
    assertPeople(PEOPLE);

    jobs.file("in", "3|gone\n4|new\n")
        .run(
            FROM_TEXT
                + "/DELETE=(a) /FIELD=(a, MDEF=\"_id\")"
                + TARGET.replace("/REPORT", "")
                + "/FIELD=(a, MDEF=\"_id\") /FIELD=(b)");
    assertPeople(PEOPLE.replace("{_id: 3, age: 30}", "{_id: 3, b: 'gone'}, {_id: 4, b: 'new'}"));
  }

  @Test
  void startsItsTransactionAgainAfterMeetingAnothersWrite() throws Exception {
    start(Server.MONGODB_REPLICA_SET);
    jobs.file("in", "3|31\n");
    long aborted = mongo.abortedTransactions();
    try (ClientSession other = mongo.startTransaction()) {
      mongo.collection("p").updateOne(other, Filters.eq(3), Updates.set("seen", true));
      var job =
          CompletableFuture.runAsync(
              () ->
                  jobs.run(
                      FROM_TEXT + "/UPDATE=(a) /FIELD=(a, MDEF=\"_id\") /FIELD=(b, MDEF=\"age\")"));
      while (!job.isDone() && mongo.abortedTransactions() == aborted) {
        Thread.sleep(20);
      }
      other.commitTransaction();
      job.get();
    }
    assertPeople(PEOPLE.replace("{_id: 3, age: 30}", "{_id: 3, age: 31, seen: true}"));
  }

  /** Whether the limit strikes before, during or after the commit depends on the machine. */
  @Test
  void tellsTheTruthAboutATransactionThatRunsOutOfTime() {
    start(Server.MONGODB_REPLICA_SET);
    int records = 25_000;
    jobs.file("in", "5|\n".repeat(records));
    mongo.limitTransactions(1);
    int added = records;
    try {
      jobs.run(FROM_TEXT);
    } catch (JobFailure failure) {
      assertThat(failure).hasMessageContaining("SLUICE_MONGODB_TRANSACTIONS=off");
      added = 0;
    } finally {
      mongo.limitTransactions(60);
    }
    assertThat(mongo.collection("p").countDocuments()).isEqualTo(documents(PEOPLE).size() + added);
  }

  @Test
  void dropsTheScratchOfAKilledRunButNotOfALiveOne() {
    start(Server.MONGODB);
    var live = new ObjectId();
    String kept = "sluice_scratch_00000000_" + live + "_1";
    mongo.driver().createCollection(kept);
    mongo.driver().createCollection("sluice_scratch_00000000_" + new ObjectId() + "_1");
    try (MongoClient other =
        MongoClients.create(mongo.database.url() + "?appName=sluice-" + live)) {
      other.getDatabase("admin").runCommand(new Document("ping", 1));
      jobs.file("in", "").run(FROM_TEXT);
    }
    assertThat(mongo.tables()).containsExactlyInAnyOrder("p", kept);
  }

  private void start(Server server) {
    mongo = new MongoJobs(server, folder);
    jobs = mongo.jobs;
    mongo.insert("p", PEOPLE);
  }

  private String appendClash() {
    return jobs.file("in", "4|5\n1|6\n")
        .failure(FROM_TEXT + "/FIELD=(a, MDEF=\"_id\") /FIELD=(b, MDEF=\"age\")");
  }

  private void assertPeople(String expected) {
    assertThat(mongo.contentOf("p")).isEqualTo(documents(expected));
    assertThat(mongo.tables()).containsExactly("p");
  }
}
