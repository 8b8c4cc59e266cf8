package org.sluice.jobs.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.jobs.Jobs;
import org.sluice.servers.Server;

/** Jobs at the limits of each server and driver. */
class DriverLimitsTest {
  private static final String LINES = "/INFILE=in.txt /FIELD=(a) /REPORT";

  @TempDir Path folder;

  @Test
  void postgresDoesNotGetToCutAName() {
    SqlFixture database = SqlFixture.on(Server.POSTGRESQL);
    Jobs jobs = jobsOn(database).file("in.txt", "x\n");

    assertThat(jobs.failure(LINES + to("t".repeat(64)))).contains("limit of 63 bytes");
    assertThat(jobs.failure(LINES + to("t") + "/FIELD=(a, EXT_FIELD=\"" + "é".repeat(32) + "\")"))
        .contains("limit of 63 bytes");
    jobs.run(LINES + to("t".repeat(63)));
    assertThat(database.tables()).containsExactly("t".repeat(63));
  }

  @Test
  void mariaRefusesANameBeforeAnythingIsCommitted() {
    SqlFixture database = SqlFixture.on(Server.MARIADB);
    database.execute("CREATE TABLE other (a TEXT)");
    Jobs jobs = jobsOn(database).file("in.txt", "x\n");

    for (String name : List.of("t".repeat(65), "t😀")) {
      assertThat(jobs.failure(LINES + to("other") + to(name)))
          .startsWith(name + ": cannot write: ");
    }
    assertThat(database.rows("other", "a")).isEmpty();
    assertThat(database.tables()).containsExactly("other");
  }

  @Test
  void mongoRefusesANameBeforeAnythingIsCommitted() {
    var jobs =
        new Jobs(folder)
            .variable("SLUICE_DSN_DB", Server.MONGODB.newDatabase().url())
            .file("in.txt", "x\n");

    for (String name : List.of("c".repeat(255), "system.c", "c$")) {
      assertThat(jobs.failure((LINES + to("other") + to(name)).replace("ODBC", "MONGODB")))
          .startsWith(name + ": cannot write: a collection's name");
    }
    assertThat(jobs.failure(from("other").replace("ODBC", "MONGODB") + "/FIELD=(a)"))
        .contains("no such collection");
  }

  @Test
  void aRecordPastMariasPacketIsABadRecord() {
    SqlFixture database = SqlFixture.on(Server.MARIADB);
    int packet = Integer.parseInt(database.query("SELECT @@max_allowed_packet").getFirst());
    int fitting = packet - 2000;
    Jobs jobs =
        jobsOn(database)
            .memory(8L * packet)
            .file(
                "in.txt",
                "x".repeat(9000) + "\n" + "y".repeat(fitting) + "\n" + "z".repeat(packet) + "\n");

    assertThat(jobs.failure(LINES + to("t")))
        .startsWith("in.txt:3: ")
        .contains("max_allowed_packet");
    jobs.run(LINES + to("t") + "/REJECT=bad.txt");
    assertThat(database.query("SELECT LENGTH(a) FROM t")).containsExactly("9000", "" + fitting);
  }

  @Test
  void readsARowOfSeveralPackets() {
    Jobs jobs = jobsOn(SqlFixture.on(Server.MARIADB)).memory(128 << 20);
    String query = "/QUERY=\"SELECT REPEAT('a', 9000000) AS a, REPEAT('b', 9000000) AS b\"";

    assertThat(
            jobs.run(
                from("t")
                    + query
                    + " /FIELD=(a) /FIELD=(b) /REPORT /OUTFILE=stdout /FIELD=(n=length(b))"))
        .containsExactly("9000000");
  }

  /** The server counts all of a long text towards a row's size, and InnoDB all of a short one. */
  @ParameterizedTest
  @ValueSource(ints = {50, 255})
  void copiesATableThatIsTooWideForMariasRows(int size) {
    List<String> columns = IntStream.range(0, 80).mapToObj(i -> "c" + i).toList();
    SqlFixture source = SqlFixture.in(folder.resolve("source.db"));
    source.execute(
        "CREATE TABLE t (" + each(columns, "%s VARCHAR(" + size + ")", ", ") + ")",
        "INSERT INTO t (c79) VALUES ('last')");
    SqlFixture database = SqlFixture.on(Server.MARIADB);

    jobsOn(database)
        .variable("SLUICE_DSN_SOURCE", source.url())
        .run(
            from("t").replace("=db", "=source")
                + each(columns, "/FIELD=(%s)", " ")
                + " /REPORT"
                + to("t"));

    assertThat(database.rows("t", "c0", "c79")).containsExactly("NULL|last");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16le", "UTF-16be"})
  void readsASqliteFileInAnyEncoding(String encoding) {
    SqlFixture database = SqlFixture.in(folder.resolve("in.db"));
    database.execute(
        "PRAGMA encoding = '" + encoding + "'",
        "CREATE TABLE t (a TEXT)",
        "INSERT INTO t VALUES ('Ann'), ('Zoë 😀'), (''), (NULL)");

    jobsOn(database).run(from("t") + "/FIELD=(a) /REPORT" + to("u"));

    assertThat(database.rows("u", "a")).containsExactly("Ann", "Zoë 😀", "", "NULL");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "VARCHAR(4294967295)",
        "NUMERIC(10.2)",
        "DECIMAL(9, 1e1)",
        "CHAR(-1)",
        "TEXT(0x10)"
      })
  void readsASqliteColumnWithAnyNumberInItsType(String type) {
    SqlFixture database = SqlFixture.in(folder.resolve("in.db"));
    database.execute("CREATE TABLE t (a " + type + ")", "INSERT INTO t VALUES ('12.5')");

    for (String query : List.of("", "/QUERY=\"SELECT a FROM t\" ")) {
      assertThat(jobsOn(database).run(from("t") + query + "/FIELD=(a) /REPORT"))
          .containsExactly("12.5");
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"POSTGRESQL", "MARIADB", "MONGODB"})
  void refusesAStoredRecordPastTheLimit(Server server) {
    String process = server == Server.MONGODB ? "MONGODB" : "ODBC";
    var jobs =
        new Jobs(folder)
            .variable("SLUICE_DSN_DB", server.newDatabase().url())
            .file("in.txt", "x".repeat(5 << 20));
    jobs.run(LINES + to("t").replace("ODBC", process));

    assertThat(
            jobs.memory(16 << 20)
                .failure(from("t").replace("ODBC", process) + "/FIELD=(a) /REPORT"))
        .startsWith("t:1: the record is past the limit of 4 MiB");
  }

  /** A target's connection has nothing to do while its job sorts, or waits for a source. */
  @ParameterizedTest
  @CsvSource({
    "POSTGRESQL, options=-c%20idle_in_transaction_session_timeout=1000, pg_sleep",
    "MARIADB, sessionVariables=wait_timeout=1, SLEEP"
  })
  void anIdleTargetOutlastsTheServersPatience(Server server, String option, String sleep) {
    SqlFixture database = SqlFixture.on(server);

    new Jobs(folder)
        .variable("SLUICE_DSN_DB", database.url() + "&" + option)
        .run(
            from("t")
                + "/QUERY=\"SELECT 'x' AS a, "
                + sleep
                + "(1.5) AS b\" /FIELD=(a) /REPORT"
                + to("u"));

    assertThat(database.rows("u", "a")).containsExactly("x");
  }

  private Jobs jobsOn(SqlFixture database) {
    return new Jobs(folder).variable("SLUICE_DSN_DB", database.url());
  }

  private static String each(List<String> columns, String pattern, String between) {
    return columns.stream()
        .map(column -> pattern.replace("%s", column))
        .collect(Collectors.joining(between));
  }

  private static String from(String table) {
    return "/INFILE=\"" + table + ";DSN=db;\" /PROCESS=ODBC ";
  }

  private static String to(String table) {
    return " /OUTFILE=\"" + table + ";DSN=db;\" /PROCESS=ODBC ";
  }
}
