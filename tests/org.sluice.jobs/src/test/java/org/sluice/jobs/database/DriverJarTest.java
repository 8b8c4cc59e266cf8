package org.sluice.jobs.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.jobs.Jobs;
import org.sluice.stores.connection.ConnectionsFile;
import org.sluice.stores.connection.Profile;

/** A server that is not built in, with H2 in its place. */
class DriverJarTest {
  private static final String FIELDS =
      " /FIELD_PREDICATE=(SEP=\"|\", POS=1) /FIELD=(id) /FIELD=(amount) /FIELD=(seen) /FIELD=(photo) /FIELD=(paid) /FIELD=(name) ";
  private static final String SOURCE =
      "/INFILE=\"people;DSN=db;\" /PROCESS=ODBC" + FIELDS + "/REPORT";
  private static final String ADA =
      "1|1234567890123456789012345.67890|2021-03-14 02:30:00.000001|00ff|true|Ada";

  @TempDir Path folder;
  private SqlFixture database;
  private Jobs jobs;

  @BeforeEach
  void nameTheJar() throws Exception {
    database = new SqlFixture("jdbc:h2:" + folder.resolve("db"), Optional.empty());
    database.execute(
        "CREATE TABLE people (id BIGINT PRIMARY KEY, amount NUMERIC(30,5), seen TIMESTAMP WITH TIME ZONE,"
            + " photo VARBINARY(9), paid BOOLEAN, name VARCHAR(9))",
        "INSERT INTO people VALUES (1, 1234567890123456789012345.67890, '2021-03-14 04:30:00.000001+02', X'00ff', TRUE, 'Ada'),"
            + " (2, NULL, NULL, NULL, NULL, NULL)");
    jobs = new Jobs(folder);
    Class<?> driver = DriverManager.getDriver(database.url()).getClass();
    connectWith(
        Path.of(driver.getProtectionDomain().getCodeSource().getLocation().toURI()).toString());
  }

  @Test
  void copiesATable() {
    assertThat(jobs.run(SOURCE + " /OUTFILE=\"copy;DSN=db;\" /PROCESS=ODBC /OUTFILE=stdout"))
        .containsExactly(ADA, "2|||||");
    assertThat(database.query("SELECT * FROM \"copy\" INTERSECT SELECT * FROM people")).hasSize(2);
  }

  @Test
  void createsATableFromFields() {
    String typed =
        " /FIELD_PREDICATE=(SEP=\"|\", POS=1) /FIELD=(n, WHOLE) /FIELD=(d, ISO_DATE) /FIELD=(t) /REPORT";
    jobs.file("in.txt", "7|2021-03-09|x");

    jobs.run("/INFILE=in.txt" + typed + " /OUTFILE=\"new;DSN=db;\" /PROCESS=ODBC");

    assertThat(jobs.run("/INFILE=\"new;DSN=db;\" /PROCESS=ODBC" + typed))
        .containsExactly("7|2021-03-09|x");
  }

  @Test
  void masksInPlaceAndDeletes() {
    String target = " /OUTFILE=\"people;DSN=db;\" /PROCESS=ODBC ";

    jobs.run(SOURCE + target + "/FIELD=(id) /FIELD=(name=replace_chars(name))");
    jobs.run(SOURCE + target + "/DELETE=(id) /INCLUDE WHERE id EQ 2 /FIELD=(id)");

    assertThat(jobs.run(SOURCE)).containsExactly(ADA.replace("Ada", "***"));
  }

  @Test
  void aFailureLeavesNoNewTableAndQuotesNoValue() {
    String failure =
        jobs.failure(
            SOURCE
                + " /OUTFILE=\"new;DSN=db;\" /PROCESS=ODBC /OUTFILE=\"people;DSN=db;\" /PROCESS=ODBC /APPEND");

    assertThat(failure)
        .isEqualTo("people: cannot write: the server refused a value (SQLSTATE 23505, code 23505)");
    assertThat(database.tables()).containsExactly("PEOPLE");
  }

  @Test
  void saysWhatIsWrongWithTheJar() {
    connectWith(null);
    assertThat(jobs.failure(SOURCE)).contains("name its jar as \"driver\"");
    connectWith("absent.jar");
    assertThat(jobs.failure(SOURCE))
        .isEqualTo("connection db: cannot read its driver absent.jar: no such file or folder");
    connectWith(ConnectionsFile.NAME);
    assertThat(jobs.failure(SOURCE)).endsWith("holds no JDBC driver for this URL");
  }

  @Test
  void aPreviewLoadsOnlyAJarThatTheUserNames() {
    jobs.variable("XDG_CONFIG_HOME", folder.resolve("config").toString());
    Profile working = ConnectionsFile.in(folder).profiles().getFirst();
    assertThat(jobs.preview(SOURCE).problems())
        .singleElement()
        .asString()
        .contains("does not load code that a project names");

    ConnectionsFile.in(folder.resolve("config/sluice")).save(working);
    connectWith("planted.jar");
    assertThat(jobs.preview(SOURCE).problems()).isEmpty();
  }

  @Test
  void aPreviewLoadsNoSqliteExtension() {
    ConnectionsFile.in(folder)
        .save(Profile.of("db", "jdbc:sqlite:a.db?enable_load_extension=true"));

    assertThat(jobs.preview(SOURCE).problems())
        .singleElement()
        .asString()
        .contains("does not load code");
  }

  @Test
  void aPreviewContactsNoServerThatOnlyAProjectNames() {
    jobs.variable("XDG_CONFIG_HOME", folder.resolve("config").toString());
    // With a setting in it, even a URL of this machine is not known to stay there.
    ConnectionsFile.in(folder).save(Profile.of("db", "jdbc:postgresql://127.0.0.1:1/db?ssl=false"));

    assertThat(jobs.preview(SOURCE).problems())
        .singleElement()
        .asString()
        .contains("does not contact a server that only a project names");
  }

  private void connectWith(@Nullable String jar) {
    ConnectionsFile.in(folder)
        .save(new Profile("db", database.url(), null, null, null, jar, Map.of()));
  }
}
