package org.sluice.jobs.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.sluice.engine.run.JobRun;
import org.sluice.engine.run.Summary;
import org.sluice.servers.Server;

class PostgresTest extends ServerContract {
  @Override
  protected SqlFixture newDatabase() {
    return SqlFixture.on(Server.POSTGRESQL);
  }

  @Override
  String waitingStatements() {
    return "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()";
  }

  @Override
  List<Specimen> specimens() {
    return List.of(
        new Specimen("bigint", "9223372036854775807", "9223372036854775807"),
        new Specimen(
            "numeric", "123456789012345678901234567890.10", "123456789012345678901234567890.10"),
        new Specimen("real", "1.2345678", "1.2345678"),
        new Specimen("float8", "'-Infinity'", "-Infinity"),
        new Specimen("char(3)", "'a'", "a  "),
        new Specimen("boolean", "false", "false"),
        new Specimen("bytea", "'\\x00ff5c'", "00ff5c"),
        new Specimen("timestamp", "'2021-03-14 02:30:00.5'", "2021-03-14 02:30:00.500"),
        new Specimen(
            "timestamptz", "'2021-11-07 01:30:00.000001-05'", "2021-11-07 06:30:00.000001"),
        new Specimen("timetz", "'10:00+02'", "10:00:00+02"),
        new Specimen("interval", "'1 mon 2 days'", "1 mon 2 days"),
        new Specimen(
            "uuid",
            "'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'",
            "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"),
        new Specimen("jsonb", "'{\"a\": \"b\\\\c\"}'", "{\"a\": \"b\\\\c\"}"),
        new Specimen("varchar(9)[]", "ARRAY['a b', NULL]", "{\"a b\",NULL}"));
  }

  @Test
  void copiesValuesThatOnlyTheServerUnderstands() {
    database.execute(
        "CREATE TYPE mood AS ENUM ('calm')",
        "CREATE TABLE t (a date, b timestamptz, c numeric, d mood)",
        "INSERT INTO t VALUES ('infinity', '0044-03-15 10:00:00.5+00 BC', 'NaN', 'calm')");
    SqlFixture other = newDatabase();
    jobs.variable("SLUICE_DSN_OTHER", other.url());

    jobs.run(
        from("t")
            + "/FIELD=(a) /FIELD=(b) /FIELD=(c) /FIELD=(d) /REPORT"
            + to("t").replace("=db", "=other"));

    assertThat(other.query("SELECT * FROM t")).isEqualTo(database.query("SELECT * FROM t"));
  }

  @Test
  void aTableGivesTheValuesThatAQueryOfItGives() {
    database.execute(
        "CREATE TABLE t (a text, b bytea, c text)",
        """
        INSERT INTO t SELECT 'é' || chr(n) || chr(n), int4send(n), chr(n) FROM generate_series(1, 127) n
        UNION ALL VALUES ('\\N', ''::bytea, NULL), ('', NULL, '\\.'), (NULL, '\\x5c4e', '')""",
        "DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET bytea_output = escape', current_database()); END $$");
    String rest =
        """
        /FIELD=(a) /FIELD=(b) /FIELD=(c) /REPORT /OUTFILE=stdout /NULL_STR="null"
        /FIELD_PREDICATE=(SEPARATOR="|") /FIELD=(encode_hex(a)) /FIELD=(b) /FIELD=(encode_hex(c))""";

    assertThat(jobs.run(from("t") + rest))
        .contains("c3a90909|00000009|09", "5c4e||null", "|null|5c2e", "null|5c4e|")
        .hasSize(130)
        .isEqualTo(jobs.run(from("t") + "/QUERY=\"SELECT * FROM t\" " + rest));
  }

  @Test
  void readsATableForLongerThanAStatementMayTake() {
    database.execute(
        "CREATE VIEW slow AS SELECT n, pg_sleep(0.01)::text FROM generate_series(1, 150) n",
        "DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET statement_timeout = 1000', current_database()); END $$");

    assertThat(jobs.run(from("slow") + "/FIELD=(n) /REPORT")).hasSize(150);
  }

  @Test
  void aVariableInAnEscapeStringStaysOneValue() {
    String value = "\\' OR 1=1 -- ";

    assertThat(
            jobs.variable("V", value)
                .run(from("any") + "/QUERY=\"SELECT E'it''s $V' AS v\" /FIELD=(v) /REPORT"))
        .containsExactly("it's " + value);
  }

  @Test
  void insertsThroughAView() {
    database.execute(
        "CREATE SCHEMA \"Staff\"", "CREATE VIEW \"Staff\".persons AS SELECT * FROM people");

    jobs.run(given("4||4444") + to("STAFF.Persons"));

    assertThat(people("people")).contains("4|NULL|4444");
  }

  @Test
  void refusesANulCharacter() {
    assertRefused("text", "a\0b", "holds a NUL character");
  }

  @Test
  void aDeferredConstraintFailsBeforeAnyCommit() {
    database.execute("CREATE TABLE t (card text UNIQUE DEFERRABLE INITIALLY DEFERRED)");
    jobs.variable("SLUICE_DSN_FILE", "jdbc:sqlite:" + folder.resolve("first.db"));

    String failure =
        jobs.failure(
            given("1|a|x", "2|b|x") + to("t").replace("=db", "=file") + to("t") + "/FIELD=(card)");

    assertThat(failure).startsWith("t: cannot write: duplicate key");
    assertThat(folder.resolve("first.db")).doesNotExist();
  }

  @Test
  void doesNotMaskAParentOfOtherTablesInPlace() {
    database.execute("CREATE TABLE staff (pay int) INHERITS (people)");

    assertThat(jobs.failure(from("people") + PEOPLE + "/REPORT" + to("people")))
        .contains("those of other tables");
  }

  @Test
  void replacingInPlaceLosesNoRowThatArrivesMeanwhile() throws Exception {
    database.execute("ALTER TABLE people DROP CONSTRAINT people_pkey");
    JobRun run = jobs.prepare(from("people") + PEOPLE + "/REPORT" + to("people"));
    try (Connection other = database.connect();
        Statement statement = other.createStatement()) {
      other.setAutoCommit(false);
      statement.execute(
          "LOCK people IN EXCLUSIVE MODE; INSERT INTO people VALUES (4, 'Dee', '4444')");
      CompletableFuture<Summary> result = CompletableFuture.supplyAsync(run::execute);
      awaitWaiting(1);
      other.commit();

      assertThatThrownBy(result::join).hasMessageContaining("rows were added");
    }
    assertThat(people("people")).contains(BEFORE).contains("4|Dee|4444");
  }
}
