package org.sluice.jobs.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SqliteTest extends SqlContract {
  @Override
  protected SqlFixture newDatabase() {
    return SqlFixture.in(folder.resolve("a b.db"));
  }

  @Override
  List<Specimen> specimens() {
    return List.of(
        new Specimen("INTEGER", "-9223372036854775808", "-9223372036854775808"),
        new Specimen("REAL", "0.30000000000000004", "0.30000000000000004"),
        new Specimen("DECIMAL(10,2)", "12.5", "12.5"),
        new Specimen("VARCHAR(3)", "'00420'", "00420"),
        new Specimen("BOOLEAN", "0", "false"),
        new Specimen("BLOB", "x'00ff5c'", "00ff5c"),
        new Specimen("DATETIME", "'2021-03-14 02:30:00+02:00'", "2021-03-14 02:30:00+02:00"),
        new Specimen("", "'007'", "007"));
  }

  @Test
  void copiesValuesThatAreNotOfTheirColumnsType() {
    database.execute(
        "CREATE TABLE t (a INTEGER, b, c BLOB, d DATE)",
        "INSERT INTO t VALUES ('n/a', 1, 'cafe', 1615298709), ('', 1.0, x'cafe', '2021-03-09T14:05'), (1.5, x'01', 7, NULL)");

    jobs.run(from("t") + "/FIELD=(a) /FIELD=(b) /FIELD=(c) /FIELD=(d) /SORT /KEY=d" + to("u"));

    String exact = "SELECT quote(a), quote(b), quote(c), quote(d) FROM ";
    assertThat(database.query(exact + "u")).hasSameElementsAs(database.query(exact + "t"));
  }

  @Test
  void refusesANumberThatWouldBecomeADouble() {
    assertRefused("NUMERIC", "123456789012345678901234567890", "has too many digits");
  }

  @Test
  void refusesATextThatWouldBecomeAnotherNumber() {
    assertRefused("STRING", "00420", "would be stored as a number");
  }

  @Test
  void maskingInPlaceFailsIfARowCannotBeFoundAgain() {
    database.execute("INSERT INTO people VALUES (NULL, 'Dee', '4444')");

    assertThat(jobs.failure(from("people") + PEOPLE + "/REPORT" + to("people") + maskedCard(2)))
        .contains("only 3 of its 4 rows");
  }

  @Test
  void neitherAReadNorAFailedJobLeavesAFile() {
    Path file = folder.resolve("new.db");
    jobs.variable("SLUICE_DSN_DB", "jdbc:sqlite:" + file);

    assertThat(jobs.failure(from("people") + PEOPLE + "/REPORT /OUTFILE=stdout"))
        .isEqualTo("connection db: cannot connect: there is no file " + file);
    jobs.failure(given("oops|Eve|5555") + to("people"));

    assertThat(file).doesNotExist();
  }

  @Test
  void schemasStandForFiles() {
    jobs.file(
        "connections.json",
        """
        {"Shop": {"url": "jdbc:sqlite:a b.db", "schemas": {"staff": "a b.db", "archive": "archive.db"}}}""");

    jobs.run(
        (from("people")
                + PEOPLE
                + "/REPORT"
                + to("ARCHIVE.people")
                + to("Staff.people")
                + maskedCard(2))
            .replace("=db", "=shop"));

    assertThat(SqlFixture.in(folder.resolve("archive.db")).rows("people", "card"))
        .containsExactly("1111", "2221", "3333");
    assertThat(people("people")).hasSize(3).contains("1|Ada|**11");
  }

  @Test
  void aTriggersRowsDoNotCountAsReplaced() {
    database.execute(
        "CREATE TABLE t (a TEXT)",
        "INSERT INTO t VALUES ('x')",
        "CREATE TABLE log (a TEXT)",
        "CREATE TRIGGER logged AFTER DELETE ON t BEGIN INSERT INTO log VALUES (old.a); END");

    jobs.run(from("t") + "/FIELD=(a) /REPORT" + to("t") + "/FIELD=(a=replace_chars(a))");

    assertThat(database.rows("t", "a")).containsExactly("*");
  }
}
