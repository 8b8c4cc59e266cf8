package org.sluice.jobs.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sluice.servers.Server;

class MariaTest extends ServerContract {
  @Override
  protected SqlFixture newDatabase() {
    return SqlFixture.on(Server.MARIADB);
  }

  @Override
  String quote() {
    return "`";
  }

  @Override
  String waitingStatements() {
    return "SELECT 1 FROM information_schema.processlist WHERE info LIKE 'UPDATE%' AND db = DATABASE()";
  }

  @Override
  List<Specimen> specimens() {
    return List.of(
        new Specimen("bigint unsigned", "18446744073709551615", "18446744073709551615"),
        new Specimen(
            "decimal(32,2)",
            "123456789012345678901234567890.10",
            "123456789012345678901234567890.10"),
        new Specimen("float", "1.2345678", "1.2345678"),
        new Specimen("double", "0.30000000000000004", "0.30000000000000004"),
        new Specimen("boolean", "false", "false"),
        new Specimen("bit(1)", "1", "true"),
        new Specimen("bit(12)", "258", "0102"),
        new Specimen("blob", "x'00ff5c'", "00ff5c"),
        new Specimen("datetime(6)", "'2021-03-14 02:30:00.5'", "2021-03-14 02:30:00.500"),
        new Specimen("datetime", "'1582-10-10 00:00:00'", "1582-10-10 00:00:00"),
        new Specimen(
            "timestamp(6) null", "FROM_UNIXTIME(1636266600.000001)", "2021-11-07 06:30:00.000001"),
        new Specimen("time(3)", "'10:00:00.010'", "10:00:00.010"),
        new Specimen("year", "1999", "1999"),
        new Specimen("enum('a','b')", "'b'", "b"),
        new Specimen(
            "uuid",
            "'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'",
            "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"),
        new Specimen("text", "'😀'", "😀"));
  }

  @Test
  void copiesValuesThatOnlyTheServerUnderstands() {
    String columns = " (id int AUTO_INCREMENT PRIMARY KEY, a date, b datetime, c time, d boolean)";
    database.execute(
        "CREATE TABLE t" + columns,
        "CREATE TABLE u" + columns,
        "INSERT INTO t VALUES (1, '0000-00-00', '0000-00-00 00:00:00', '-838:59:59', 5)",
        "INSERT INTO t VALUES (2, '0001-01-01', '0001-01-01 10:00:00', '-00:00:01', 1)",
        "UPDATE t SET id = 0 WHERE id = 1");

    jobs.run(
        from("t") + "/FIELD=(id) /FIELD=(a) /FIELD=(b) /FIELD=(c) /FIELD=(d) /REPORT" + to("u"));

    assertThat(database.query("SELECT CONCAT_WS('|', id, a, b, c, d) FROM u"))
        .containsExactly(
            "0|0000-00-00|0000-00-00 00:00:00|-838:59:59|5",
            "2|0001-01-01|0001-01-01 10:00:00|-00:00:01|1");
  }

  @Test
  void doesNotGuessADateWithoutADay() {
    database.execute("CREATE TABLE t (a datetime)", "INSERT INTO t VALUES ('2021-02-00 10:00:00')");

    assertThat(jobs.run(from("t") + "/FIELD=(a) /REPORT /OUTFILE=stdout"))
        .containsExactly("2021-02-00 10:00:00");
  }

  @Test
  void refusesATableWithoutTransactions() {
    database.execute("ALTER TABLE people ENGINE MyISAM");

    assertThat(jobs.failure(given("4|Dee|4444") + to("people"))).contains("has no transactions");
    database.execute(
        "CREATE VIEW near AS SELECT * FROM people", "CREATE VIEW far AS SELECT * FROM near");
    assertThat(jobs.failure(given("4|Dee|4444") + to("far"))).contains("has no transactions");
  }

  @Test
  void dropsTheScratchTableOfAKilledJob() {
    database.execute("CREATE TABLE sluice_scratch_0123abcd (a int)");

    jobs.run(given("4|Dee|4444") + to("fresh"));

    assertThat(database.tables()).containsExactlyInAnyOrder("people", "fresh");
  }

  @Test
  void needsNoDefaultDatabase() {
    String schema = database.query("SELECT DATABASE()").getFirst();
    jobs.variable("SLUICE_DSN_DB", database.url().replace(schema + "?", "?"));

    jobs.run(given("2|Ben|") + to(schema + ".people") + "/DELETE=(_id)" + to(schema + ".gone"));

    assertThat(people("people")).hasSize(2);
    assertThat(people("gone")).containsExactly("2|Ben|NULL");
  }

  @Test
  void takesAUrlForMysql() {
    jobs.variable("SLUICE_DSN_DB", database.url().replace("mariadb", "mysql"));

    assertThat(jobs.run(from("people") + PEOPLE + "/REPORT /OUTFILE=stdout")).hasSameSizeAs(BEFORE);
  }

  @Test
  void keepsTheYearZero() {
    database.execute("CREATE TABLE t (a year)", "INSERT INTO t VALUES (0)");

    jobs.run(from("t") + "/FIELD=(a) /REPORT" + to("u"));

    assertThat(database.query("SELECT a + 0 FROM u")).containsExactly("0");
  }
}
