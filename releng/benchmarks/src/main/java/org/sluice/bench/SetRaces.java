package org.sluice.bench;

import static org.sluice.bench.ReportRaces.READ_SALES;
import static org.sluice.bench.ReportRaces.SALES;
import static org.sluice.bench.TextRaces.AS_CSV;
import static org.sluice.bench.TextRaces.JOBS;
import static org.sluice.bench.TextRaces.RESULT;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.postgresql.PGConnection;
import org.sluice.servers.Database;
import org.sluice.servers.Server;

/** Looking values up, and generating records. */
final class SetRaces {
  /** With the default rows, these have 1,000,000, 4,000 and 1,000 entries. */
  private static final Dataset NAMES =
      new Dataset(
          "names.set",
          "",
          ReportRaces.ORDERS_PER_CUSTOMER,
          (records, id) -> id + "\t" + word(records, id),
          "");

  private static final Dataset PEOPLE = new Dataset("people.set", "", 2000, SetRaces::word, "");
  private static final Dataset CITIES = new Dataset("cities.set", "", 8000, SetRaces::word, "");

  private static final String LOOKED_UP =
      "SELECT s.id, coalesce(name, 'unknown') AS name, day, amount FROM "
          + READ_SALES
          + """
           s LEFT JOIN read_csv('names.set', auto_detect = false, header = false, delim = '\t', quote = '',
            escape = '', columns = {id: 'INTEGER', name: 'TEXT'}) n ON s.customer = n.id
          ORDER BY s.id
          """;

  private static final Contender.Sluice FROM_FILE = new Contender.Sluice(JOBS + "lookup.scl");

  static final List<Benchmark> ALL =
      List.of(
          new Race(
              "lookup",
              "look each order's customer up in a set file of an eighth as many",
              SALES.after(NAMES),
              RESULT,
              FROM_FILE,
              List.of(new Contender.DuckDb(LOOKED_UP, AS_CSV))),
          new Race(
              "lookup-table",
              "the same in a PostgreSQL table",
              SetRaces::namesInTable,
              RESULT,
              new Contender.Sluice(JOBS + "lookup-table.scl"),
              List.of(new FromFile())),
          new Race(
              "generate",
              "generate records of five draws from sets and five from ranges",
              SetRaces::smallSets,
              RESULT,
              new Contender.Sluice(JOBS + "generate.scl"),
              List.of(new Unmatched(SetRaces::generated))));

  private SetRaces() {}

  private static String word(InventedRecords records, int id) {
    return records.name(2, 4) + "\n";
  }

  private static String generated(int rows) {
    return """
        WITH people AS (SELECT row_number() OVER () AS n, name FROM read_csv('people.set', auto_detect = false,
            header = false, columns = {name: 'TEXT'})),
          cities AS (SELECT row_number() OVER () AS n, city FROM read_csv('cities.set', auto_detect = false,
            header = false, columns = {city: 'TEXT'})),
          picks AS (SELECT 1 + floor(random() * (SELECT count(*) FROM people))::BIGINT AS person,
            1 + floor(random() * (SELECT count(*) FROM cities))::BIGINT AS place FROM range(%d))
        SELECT name, city,
          ['AL', 'CA', 'FL', 'ID', 'MA', 'NV', 'NY', 'OH', 'OR', 'TX'][1 + floor(random() * 10)::INT] AS state,
          ['open', 'open', 'paid', 'late'][1 + floor(random() * 4)::INT] AS status,
          ['web', 'shop', 'phone'][1 + floor(random() * 3)::INT] AS channel,
          10000000 + floor(random() * 90000000)::INT AS account,
          18 + floor(random() * 73)::INT AS age,
          (100 + floor(random() * 99900)::INT) * 0.01 AS price,
          DATE '1940-01-01' + floor(random() * 24107)::INT AS born,
          DATE '2020-01-01' + floor(random() * 2192)::INT AS ordered
        FROM picks JOIN people ON person = people.n JOIN cities ON place = cities.n
        """
        .formatted(rows);
  }

  private static Course.Open namesInTable(Track track) throws IOException {
    SALES.generate(track);
    Database database = Server.POSTGRESQL.newDatabase();
    database.execute("CREATE TABLE names (id INTEGER PRIMARY KEY, name TEXT)");
    try (Connection connection = database.connect();
        Reader lines = Files.newBufferedReader(NAMES.generate(track))) {
      connection.unwrap(PGConnection.class).getCopyAPI().copyIn("COPY names FROM STDIN", lines);
    } catch (SQLException e) {
      throw new IOException(e);
    }
    database.execute("VACUUM ANALYZE names");
    return new WithVariables(SALES.file(), Map.of("SLUICE_DSN_BENCH", database.url()));
  }

  private static Course.Open smallSets(Track track) throws IOException {
    PEOPLE.generate(track);
    CITIES.generate(track);
    return new WithVariables(
        "", Map.of("ROWS", Integer.toString(track.rows()), "SEED", Long.toString(track.seed())));
  }

  private record WithVariables(String input, Map<String, String> environment)
      implements Course.Open {}

  /** Sluice itself, with the table's rows in a set file. */
  private record FromFile() implements Contender {
    @Override
    public String name() {
      return "set file";
    }

    @Override
    public List<String> command(Track track, String input, String output) {
      return FROM_FILE.command(track, input, output);
    }
  }

  /** DuckDB, with a query for so many rows. Its random values are its own. */
  private record Unmatched(IntFunction<String> query) implements Contender {
    @Override
    public String name() {
      return "DuckDB";
    }

    @Override
    public boolean isCompared() {
      return false;
    }

    @Override
    public List<String> command(Track track, String input, String output) {
      return new DuckDb(query.apply(track.rows()), AS_CSV).command(track, input, output);
    }
  }
}
