package org.sluice.jobs.mongo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.sluice.jobs.mongo.MongoJobs.documents;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bson.BsonDocument;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.JobOptions;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.preview.Table;
import org.sluice.engine.read.Sample;
import org.sluice.engine.resource.Memory;
import org.sluice.engine.resource.Occasion;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.source.Location;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.RecordBatch;
import org.sluice.engine.store.RecordSource;
import org.sluice.engine.store.ValueKind;
import org.sluice.jobs.Jobs;
import org.sluice.servers.Database;
import org.sluice.servers.Server;
import org.sluice.stores.StoreCatalog;
import org.sluice.stores.connection.Browser;
import org.sluice.stores.connection.Connections;
import org.sluice.stores.mongo.MongoStore;

class MongoValuesTest {
  private static final String READ = "/INFILE=\"c;DSN=db;\" /PROCESS=MONGODB ";
  private static final String WRITE = " /REPORT /OUTFILE=\"d;DSN=db;\" /PROCESS=MONGODB ";
  private static final String PRINT = " /REPORT /OUTFILE=stdout /PROCESS=CSV";
  private static final String EVERY_TYPE =
      """
      {_id: 1, v: 'é'}, {_id: 2, v: ''}, {_id: 3, v: null}, {_id: 4}, {_id: 5, v: 7}, {_id: 6, v: NumberLong(7)},
      {_id: 7, v: 7.0}, {_id: 8, v: NumberDecimal('1.50')}, {_id: 9, v: NaN}, {_id: 10, v: true},
      {_id: 11, v: ISODate('2021-03-09T14:05:09.123Z')}, {_id: 12, v: ObjectId('5f1d7f3e8e9a4b2c1d0e9f8a')},
      {_id: 13, v: UUID('123e4567-e89b-12d3-a456-426614174000')}, {_id: 14, v: BinData(128, 'AP8=')},
      {_id: 15, v: {$minKey: 1}}, {_id: 16, v: NumberDecimal('-0')}, {_id: 17, v: {$date: {$numberLong: '253402300800000'}}}
      """;

  @TempDir Path folder;
  private MongoJobs mongo;
  private Jobs jobs;

  @BeforeEach
  void connect() {
    mongo = new MongoJobs(Server.MONGODB, folder);
    jobs = mongo.jobs;
  }

  @AfterEach
  void disconnect() {
    if (mongo != null) {
      mongo.close();
    }
  }

  @Test
  void copiesEveryTypeThroughASort() {
    mongo.insert("c", EVERY_TYPE);
    jobs.run(
        READ
            + "/FIELD=(id, WHOLE, MDEF=\"_id\") /FIELD=(v)"
            + WRITE.replace("/REPORT", "/SORT /KEY=(id, DESC)"));
    assertThat(mongo.contentOf("d")).isEqualTo(documents(EVERY_TYPE).reversed());
  }

  @Test
  void spellsEveryType() {
    mongo.insert("c", EVERY_TYPE);
    assertThat(jobs.run(READ + "/FIELD=(V)" + PRINT))
        .containsExactly(
            "V",
            "é",
            "\"\"",
            "",
            "",
            "7",
            "7",
            "7",
            "1.50",
            "NaN",
            "true",
            "2021-03-09 14:05:09.123",
            "5f1d7f3e8e9a4b2c1d0e9f8a",
            "123e4567-e89b-12d3-a456-426614174000",
            "00ff",
            "\"{\"\"$minKey\"\": 1}\"",
            "0",
            "+10000-01-01T00:00:00Z");
  }

  @Test
  void spellsOldBinaryWithoutItsSecondLength() {
    mongo.insert("c", "{a: {$binary: {base64: 'yv4=', subType: '02'}}}");

    assertThat(mongo.jobs.run("/INFILE=\"c;DSN=db;\" /PROCESS=MONGODB /FIELD=(a) /REPORT"))
        .containsExactly("cafe");
  }

  @Test
  void copiesTheNamedPathsAlone() {
    mongo.insert(
        "c",
        "{t: {s: 1, x: 2}, p: ['a', 'b', 'c'], 'k.l': 5, z: 1}, {t: {x: 2}, p: ['a']}, {t: 3, p: []}");
    jobs.run(
        READ
            + "/FIELD=(s, MDEF=\"t.s\") /FIELD=(p, MDEF=\"p.1\") /FIELD=(k, MDEF=\"k\\.l\")"
            + WRITE);
    assertThat(mongo.contentOf("d"))
        .isEqualTo(documents("{t: {s: 1}, p: [null, 'b'], 'k.l': 5}, {}, {}"));
  }

  @Test
  void givesTypedFieldsTheirTypes() {
    jobs.file("in", "007|12.50|9.3.2021|yes|007\n9007199254740993|1||0|\n");
    jobs.run(
        "/INFILE=in /FIELD_PREDICATE=(SEP=\"|\", POS=1) /FIELD=(n, WHOLE) /FIELD=(x, NUMERIC) /FIELD=(d, EUROPEAN_DATE)"
            + " /FIELD=(b, BOOLEAN) /FIELD=(t)"
            + WRITE);
    assertThat(mongo.contentOf("d"))
        .isEqualTo(
            documents(
                """
        {n: 7, x: NumberDecimal('12.50'), d: ISODate('2021-03-09T00:00:00Z'), b: true, t: '007'},
        {n: NumberLong(9007199254740993), x: 1, d: null, b: false, t: null}
        """));
  }

  @ParameterizedTest
  @CsvSource({
    "NUMERIC, 1.00000000000000000000000000000000001, 34 digits",
    "ISO_TIMESTAMP, 2021-03-09 14:05:09.123456, milliseconds"
  })
  void refusesToRound(String type, String value, String cause) {
    jobs.file("in", value);
    assertThat(jobs.failure("/INFILE=in /FIELD=(v, POS=1, SEP=\"|\", " + type + ")" + WRITE))
        .startsWith("in:1: field v")
        .contains(cause);
    assertThat(mongo.tables()).isEmpty();
  }

  @Test
  void rejectsADocumentWithSeveralValuesForAField() {
    mongo.insert("c", "{_id: 1, v: 1}, {_id: 2, v: [1]}");
    assertThat(jobs.failure(READ + "/FIELD=(v)" + PRINT))
        .startsWith("c:2: field v: holds an array");
    assertThat(jobs.run(READ + "/FIELD=(v) /REJECT=bad" + PRINT)).containsExactly("v", "1");
    assertThat(jobs.read("bad").strip()).isEqualTo("{\"_id\": 2, \"v\": [1]}");
  }

  @Test
  void tellsOfMissingPathsAndCollections() {
    assertThat(jobs.failure(READ + "/FIELD=(v)" + PRINT))
        .startsWith("c: there is no such collection");
    mongo.insert("c", "{v: 1}");
    assertThat(jobs.failure(READ + "/FIELD=(w)" + PRINT)).startsWith("c: no record has \"w\"");
    jobs.run(READ + "/FIELD=(v) /FIELD=(w)" + PRINT);
    assertThat(jobs.notes()).contains("c: no record has \"w\", so field w is always NULL");
  }

  @Test
  void readsInTheOrderOfIdsUnderASeed() {
    mongo.insert("c", "{_id: 2}, {_id: 1}");
    assertThat(jobs.run("/SEED=s " + READ + "/FIELD=(id, MDEF=\"_id\")" + PRINT))
        .containsExactly("id", "1", "2");
  }

  @Test
  void previewsWithoutWriting() {
    mongo.insert("c", "{v: 'shown'}");
    assertThat(jobs.preview(READ + "/FIELD=(v)" + WRITE).tables().getLast().rows())
        .flatExtracting(Table.Row::cells)
        .extracting(Table.Cell::value)
        .containsExactly("shown");
    assertThat(mongo.tables()).containsExactly("c");
  }

  @Test
  void browsesCollectionsAndPaths() {
    mongo.insert("c", "{_id: 1, t: {s: 1}, p: ['a']}, {_id: 2, t: {s: 1.5}, p: [2]}");
    try (Browser browser =
        MongoStore.browse(
            new Connections(folder, _ -> mongo.database.url()).resolve(Address.Login.of("db")))) {
      assertThat(browser.test()).startsWith("MongoDB ");
      List<Browser.Table> tables = browser.tables(browser.schemas().getFirst());
      assertThat(tables).extracting(Browser.Table::address).containsExactly("c");
      assertThat(browser.columns(tables.getFirst()))
          .extracting(Browser.Column::name, column -> column.type().kind(), Browser.Column::key)
          .containsExactly(
              tuple("_id", ValueKind.INTEGER, true),
              tuple("t.s", ValueKind.FLOAT, false),
              tuple("p.0", ValueKind.VARYING, false));
    }
  }

  @Test
  void failsToConnectInOneLineWithoutTheSecret() {
    String print = "\" /PROCESS=MONGODB /FIELD=(v)" + PRINT;
    assertThat(jobs.failure("/INFILE=\"c;DSN=db;UID=me;PWD=Can@ry/7;" + print))
        .startsWith("connection db: cannot connect: the server refuses the user or the password")
        .doesNotContain("ry/7");
    String unencoded = mongo.database.url().replace("//", "//me:Canary/7@");
    assertThat(jobs.failure("/INFILE=\"c;" + unencoded + print))
        .contains("percent-encoded")
        .doesNotContain("Canary");
  }

  @Test
  void namesAServerThatDoesNotAnswer() throws IOException {
    try (var unused = new Socket()) {
      unused.bind(new InetSocketAddress(Database.HOST, 0));
      String address = Database.HOST + ":" + unused.getLocalPort();
      jobs.variable(
          "SLUICE_DSN_DB", "mongodb://me:Canary@" + address + "/d?serverSelectionTimeoutMS=500");
      assertThat(jobs.failure(READ + "/FIELD=(v)" + PRINT))
          .startsWith(
              "connection db: cannot connect: no server answers at "
                  + address
                  + ": Connection refused");
    }
  }

  @Test
  void runsTheChiefsExample() throws IOException {
    Path example =
        Stream.iterate(Path.of("").toAbsolutePath(), Path::getParent)
            .map(parent -> parent.resolve("examples/chiefs"))
            .filter(Files::exists)
            .findFirst()
            .orElseThrow();
    for (String file : List.of("chiefs.jsonl", "chiefs.ddf")) {
      Files.copy(example.resolve(file), folder.resolve(file));
    }
    jobs.variable("SLUICE_DSN_CHIEFS", mongo.database.url());
    jobs.run(Files.readString(example.resolve("LoadChiefs.scl")));
    jobs.run(Files.readString(example.resolve("ChiefsOut.scl")));

    assertThat(documents(jobs.read("chiefs.out.json").replaceAll("[\\[\\]]", "")))
        .extracting(chief -> chief.getString("president").getValue())
        .containsExactly("Bram Tollivar", "Casimir Dunwold", "Odalys Verrin", "Ysolde Quarn");
    assertThat(mongo.contentOf("chiefsmask"))
        .hasSize(4)
        .first()
        .isEqualTo(
            BsonDocument.parse(
                "{president: '*************', party: 'Meadow', state: 'Eastfell', term: {start: 1909, end: 1913}}"));
  }

  @Test
  void looksUpKeysOfAnyType() {
    mongo.insert(
        "c",
        """
      {k: 7, t: {v: 'int'}}, {k: 0.1, t: {v: 'double'}}, {k: '007', t: {v: 'text'}},
      {k: ISODate('2021-03-09T00:00:00Z'), t: {v: 'date'}}, {k: ObjectId('5f1d7f3e8e9a4b2c1d0e9f8a'), t: {v: 'id'}}
      """);
    jobs.file("in", "7\n0.1\n007\n2021-03-09\n5f1d7f3e8e9a4b2c1d0e9f8a\n8\n");
    assertThat(
            jobs.run(
                "/INFILE=in /FIELD=(k, POS=1, SEP=\"|\") /REPORT /OUTFILE=stdout"
                    + " /FIELD=(v, SET=\"c;DSN=db;\" [k] DEFAULT=\"none\" LOOKUP=\"k,t.v\")"))
        .containsExactly("int", "double", "text", "date", "id", "none");
  }

  @Test
  void readsOnlyAmongSomeKeys() {
    mongo.insert("c", EVERY_TYPE);
    var keys =
        new ReadRequest.Among(
            Stream.of("7", "é", "2021-03-09 14:05:09.123", "5f1d7f3e8e9a4b2c1d0e9f8a", "true")
                .map(List::of)
                .toList());
    var request =
        new ReadRequest(
            new Location(new Address.Table("c", Address.Login.of("db")), null),
            List.of(new ReadRequest.Column("v", "v", 1, ValueType.TEXT, false)),
            TextFormat.LINES,
            null,
            null,
            false,
            new Limits(100, 1 << 16, 1 << 20),
            Sample.EVERYTHING,
            keys);
    var surroundings = new Surroundings(folder, _ -> mongo.url(), new StoreCatalog());
    var options = new JobOptions("job.scl", List.of(), "", null, List.of(), null, null, 0, true);
    var batch = new RecordBatch(new Batch(), 1);
    Texts values = batch.wantValues(0);
    try (var resources =
            new Resources(
                surroundings, options, Occasion.ofRun(), new Memory(1 << 20), folder, _ -> {});
        RecordSource source = resources.store(StoreKind.MONGODB).read(request)) {
      RecordSource.Reader reader = source.reader(batch);
      assertThat(reader.take()).isTrue();
      reader.fill();
    }
    assertThat(IntStream.range(0, batch.size()).mapToObj(values::string))
        .containsExactly(
            "é", "7", "7", "7", "true", "2021-03-09 14:05:09.123", "5f1d7f3e8e9a4b2c1d0e9f8a");
  }

  @Test
  void carriesTypesFromSqlAndBack() {
    Database sql =
        Server.POSTGRESQL
            .newDatabase()
            .execute(
                "create table t(n bigint, x numeric(30,2), f float8, b boolean, at timestamptz, u uuid, raw bytea, s text)",
                "insert into t values (5, 1234567890123456789012345678.90, 0.1, true, '2021-03-09 14:05:09.123+02',"
                    + " '123e4567-e89b-12d3-a456-426614174000', '\\x00ff', '007')",
                "create table back as select * from t where false");
    String fields =
        " /FIELD=(n) /FIELD=(x) /FIELD=(f) /FIELD=(b) /FIELD=(at) /FIELD=(u) /FIELD=(raw) /FIELD=(s)";
    jobs.variable("SLUICE_DSN_SQL", sql.url())
        .run("/INFILE=\"t;DSN=sql;\" /PROCESS=ODBC" + fields + WRITE);
    assertThat(mongo.contentOf("d"))
        .isEqualTo(
            documents(
                """
      {n: NumberLong(5), x: NumberDecimal('1234567890123456789012345678.90'), f: 0.1, b: true,
       at: ISODate('2021-03-09T12:05:09.123Z'), u: UUID('123e4567-e89b-12d3-a456-426614174000'), raw: BinData(0, 'AP8='), s: '007'}
      """));

    jobs.run(
        READ.replace("c;", "d;") + fields + " /REPORT /OUTFILE=\"back;DSN=sql;\" /PROCESS=ODBC");
    assertThat(
            jobs.run(
                "/INFILE=\"t;DSN=sql;\" /PROCESS=ODBC /QUERY=\"select count(*) n from t natural join back\" /FIELD=(n)"
                    + PRINT))
        .containsExactly("n", "1");
  }
}
