package org.sluice.jobs.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.Statement;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.sluice.engine.run.JobRun;
import org.sluice.engine.run.Summary;
import org.sluice.servers.Database;

/**
 * What a job can count on from a SQL server, which keeps to its types, asks for a login and has
 * locks.
 */
abstract class ServerContract extends SqlContract {
  /** A query for the statements that wait for a lock. */
  abstract String waitingStatements();

  @Test
  void refusesWhatIsPastADeclaredSize() {
    assertRefused("VARCHAR(3)", "äöü ", "is too long for column v");
    assertRefused("SMALLINT", "32768", "is out of range");
    assertRefused("DECIMAL(5,2)", "1.005", "has too many decimals");
    assertRefused("DECIMAL(5,2)", "-1000", "is out of range");
    assertRefused("FLOAT4", "16777217", "has too many digits");
    assertRefused("TIME(3)", "10:00:00.0001", "has too many decimals");
    assertRefused("TIME", "10:00:00+02:00", "has a time zone");
    assertRefused("UUID", "123", "is not a UUID");
  }

  @Test
  void aWrongPasswordGetsOneLineWithoutIt() {
    String job =
        from("people").replace("DSN=db;", "DSN=db;PWD=Wrong8R;")
            + PEOPLE
            + "/REPORT /OUTFILE=stdout";

    assertThat(jobs.failure(job))
        .startsWith("connection db: cannot connect: ")
        .contains("password")
        .doesNotContain("Wrong8R", Database.PASSWORD, "\n");
  }

  @Test
  void aCancelEndsAStatementThatWaitsForALock() throws Exception {
    JobRun run = jobs.prepare(from("people") + PEOPLE + "/REPORT" + to("people") + maskedCard(2));
    try (Connection other = database.connect();
        Statement statement = other.createStatement()) {
      other.setAutoCommit(false);
      statement.execute("UPDATE people SET name = 'Locked'");
      CompletableFuture<Summary> result = CompletableFuture.supplyAsync(run::execute);
      awaitWaiting(1);

      run.cancel();

      assertThatThrownBy(result::join).hasRootCauseMessage("cancelled; no target was changed");
      awaitWaiting(0);
      other.rollback();
    }
    assertUnchanged();
  }

  @Test
  void carriesTypesToSqliteAndBack() {
    database.execute(
        "CREATE TABLE t (a BIGINT, b DECIMAL(30,5), c VARCHAR(7), d DATE, e BOOLEAN, f DOUBLE PRECISION, g TIME(6))",
        "INSERT INTO t VALUES (-9223372036854775808, 1234567890123456789012345.67890, '007', '1500-01-01', true, 0.1, '10:00:00.000001')");
    jobs.variable("SLUICE_DSN_FILE", "jdbc:sqlite:" + folder.resolve("between.db"));
    String fields =
        "/FIELD=(a) /FIELD=(b) /FIELD=(c) /FIELD=(d) /FIELD=(e) /FIELD=(f) /FIELD=(g) /REPORT";

    jobs.run(from("t") + fields + to("t").replace("=db", "=file"));
    jobs.run(from("t").replace("=db", "=file") + fields + to("back"));

    assertThat(database.query("SELECT * FROM back")).isEqualTo(database.query("SELECT * FROM t"));
    assertThat(declarations("back")).isEqualTo(declarations("t"));
  }

  final void awaitWaiting(int count) throws InterruptedException {
    Instant deadline = Instant.now().plusSeconds(30);
    while (database.query(waitingStatements()).size() != count) {
      assertThat(Instant.now()).isBefore(deadline);
      Thread.sleep(20);
    }
  }
}
