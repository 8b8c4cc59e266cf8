package org.sluice.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.sluice.servers.Database;
import org.sluice.servers.Server;

/** Loading and reading a table, beside each database's own client. */
final class SqlRaces {
  private static final Dataset ADMISSIONS =
      new Dataset("admissions.tsv", "", 4, InventedRecords::patient, "");
  private static final List<String> MEMORY = List.of("--memory", "256m");
  private static final Contender.Sluice LOAD =
      new Contender.Sluice(TextRaces.JOBS + "sql-load.scl", MEMORY);
  private static final Contender.Sluice READ =
      new Contender.Sluice(TextRaces.JOBS + "sql-read.scl", MEMORY);

  private static final String TABLE =
      """
      CREATE TABLE patients (id VARCHAR(9), name VARCHAR(40), age INTEGER, email VARCHAR(60),
        phone VARCHAR(12), card1 CHAR(16), card2 CHAR(16), license VARCHAR(9), ssn CHAR(11),
        city VARCHAR(20), state CHAR(2))""";

  static final List<Benchmark> ALL =
      Stream.of(Client.values())
          .flatMap(client -> Stream.of(loading(client), reading(client)))
          .toList();

  /**
   * A database's own client. Its commands are for a shell, in which {@code $SQL} starts the client
   * on the race's database.
   */
  private enum Client {
    POSTGRESQL(
        "psql", "$SQL -c \"\\copy patients FROM '%s'\"", "$SQL -c \"\\copy patients TO '%s'\""),
    MARIADB(
        "mariadb",
        "$SQL -e \"LOAD DATA LOCAL INFILE '%s' INTO TABLE patients\"",
        "$SQL --quick --skip-column-names -e 'SELECT * FROM patients' > %s"),
    SQLITE("sqlite3", "$SQL '.import %s patients'", "$SQL 'SELECT * FROM patients' > %s");

    private final String program;
    private final String load;
    private final String read;

    Client(String program, String load, String read) {
      this.program = program;
      this.load = load;
      this.read = read;
    }

    /** The variables that lead Sluice and the client to a new database. */
    Map<String, String> newDatabase(Path file) {
      if (this == SQLITE) {
        return variables("jdbc:sqlite:" + file, "-tabs " + file.getFileName());
      }
      Database database = (this == POSTGRESQL ? Server.POSTGRESQL : Server.MARIADB).newDatabase();
      String options =
          this == POSTGRESQL
              ? "-X -q postgresql://%3$s:%4$s@%1$s:%2$d/%5$s"
              : "--no-defaults -h%s -P%d -u%s -p%s %s";
      return variables(
          database.url(),
          options.formatted(
              Database.HOST, database.port(), Database.USER, Database.PASSWORD, database.name()));
    }

    String statement(String sql) {
      return "$SQL " + (this == POSTGRESQL ? "-c" : this == MARIADB ? "-e" : "") + " '" + sql + "'";
    }

    private Map<String, String> variables(String url, String options) {
      return Map.of("SLUICE_DSN_RACE", url, "SQL", program + " " + options);
    }
  }

  private record Peer(String name, String script) implements Contender {
    @Override
    public List<String> command(Track track, String input, String output) {
      return List.of("sh", "-c", script);
    }
  }

  /** A table that is empty at the start of each lap, or else full throughout. */
  private static final class TableCourse implements Course.Open {
    private final Client client;
    private final boolean loading;
    private final Path file;
    private final Map<String, String> environment;

    TableCourse(Client client, boolean loading, Track track) throws IOException {
      this.client = client;
      this.loading = loading;
      file = ADMISSIONS.generate(track).resolveSibling("race.db");
      Files.deleteIfExists(file);
      environment = client.newDatabase(file);
      shell(client.statement(TABLE));
      if (!loading) {
        shell(client.load.formatted(ADMISSIONS.file()));
        shell(client.read.formatted("/dev/null"));
      }
    }

    @Override
    public String input() {
      return "";
    }

    @Override
    public Map<String, String> environment() {
      return environment;
    }

    @Override
    public void reset() throws IOException {
      if (loading) {
        shell(
            client.statement(
                "DROP TABLE patients; "
                    + TABLE
                    + (client == Client.POSTGRESQL ? "; CHECKPOINT" : "")));
      }
    }

    @Override
    public void collect(Path result) throws IOException {
      if (loading) {
        shell(client.read.formatted(result.getFileName()));
      }
    }

    @Override
    public void close() throws IOException {
      shell(client.statement("DROP TABLE patients"));
      Files.deleteIfExists(file);
    }

    private void shell(String script) throws IOException {
      var builder =
          new ProcessBuilder("sh", "-c", script)
              .directory(requireNonNull(file.getParent()).toFile());
      builder.environment().putAll(environment);
      if (builder.inheritIO().start().onExit().join().exitValue() != 0) {
        throw new IOException(client.program + " failed: " + script);
      }
    }
  }

  private SqlRaces() {}

  private static Benchmark loading(Client client) {
    return race(client, true, "load a table from", LOAD, client.load.formatted(ADMISSIONS.file()));
  }

  private static Benchmark reading(Client client) {
    return race(client, false, "write a table to", READ, client.read.formatted(TextRaces.RESULT));
  }

  private static Benchmark race(
      Client client, boolean loading, String work, Contender.Sluice sluice, String peer) {
    return new Race(
        client.name().toLowerCase(Locale.ROOT) + (loading ? "-load" : "-read"),
        work + " a text file, with a quarter of the rows",
        track -> new TableCourse(client, loading, track),
        TextRaces.RESULT,
        sluice,
        List.of(new Peer(client.program, peer)));
  }
}
