package org.sluice.jobs.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sluice.jobs.Jobs;

/** Compares every aggregate with SQLite's, on random records, in little memory and in plenty. */
class AggregateOracleTest {
  private static final String INPUT =
      "/INFILE=in /FIELD_PREDICATE=(SEP=\",\", POS=1) /FIELD=(a) /FIELD=(b, WHOLE) /FIELD=(x, WHOLE) /FIELD=(t) /SORT /KEY=a /KEY=(b, DESC)";
  private static final String OUTPUT = " /OUTFILE=%s /FIELD_PREDICATE=(SEP=\"|\", POS=1) ";
  private static final String FIELDS =
      """
      /FIELD=(a) /FIELD=(t) /FIELD=(n) /FIELD=(s) /FIELD=(m, PRECISION=0) /FIELD=(lo) /FIELD=(hi) /FIELD=(word)
      /COUNT n WHERE x GT 0 @ /SUM s FROM x @ /AVERAGE m FROM x @ /MINIMUM lo FROM x @ /MAXIMUM hi FROM x @ /MAXIMUM word FROM t @
      """;
  private static final String COLUMNS =
      """
      a, t, count(*) FILTER (WHERE x > 0) OVER w, sum(x) OVER w, CAST(round(avg(x) OVER w) AS INTEGER),
      min(x) OVER w, max(x) OVER w, max(t) OVER w
      """;
  private static final String ORDER = " ORDER BY a, b DESC, id";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"1, 3, 1, 3", "2, 40, 1, 1", "3, 9000, 1, 4", "4, 9000, 4, 2", "5, 300, 64, 3"})
  void agreesWithSqlite(long seed, int keys, int megabytes, int threads) throws SQLException {
    var jobs = new Jobs(folder).memory((long) megabytes << 20).threads(threads);
    try (Connection sqlite = DriverManager.getConnection("jdbc:sqlite::memory:")) {
      jobs.file("in", fill(sqlite, new SplittableRandom(seed), keys));
      String summaries =
          output("byA", "BREAK a")
              + "/OMIT WHERE x LT -900"
              + output("byBoth", "BREAK a OR b")
              + output("all", "");
      List<List<String>> expected =
          List.of(
              lastOfEach(sqlite, "a", "x IS NULL OR x >= -900"),
              lastOfEach(sqlite, "a, b", "true"),
              lastOfEach(sqlite, "true", "true"));

      // Summaries alone are folded before the sort; beside details they are not.
      for (String details :
          List.of("", output("running", "RUNNING BREAK a") + output("moving", "RUNNING 5"))) {
        jobs.run(INPUT + summaries + details);
        assertThat(Stream.of("byA", "byBoth", "all").map(name -> jobs.read(name).lines().toList()))
            .containsExactlyElementsOf(expected);
      }
      assertThat(jobs.read("running").lines()).isEqualTo(windows(sqlite, "PARTITION BY a" + ORDER));
      assertThat(jobs.read("moving").lines())
          .isEqualTo(windows(sqlite, ORDER + " ROWS 4 PRECEDING"));
    }
  }

  private static String output(String name, String clauses) {
    return OUTPUT.formatted(name) + FIELDS.replace("@", clauses);
  }

  private static String fill(Connection sqlite, SplittableRandom random, int keys)
      throws SQLException {
    var text = new StringBuilder();
    try (Statement create = sqlite.createStatement()) {
      create.execute(
          "CREATE TABLE r (id INTEGER PRIMARY KEY, a TEXT, b INTEGER, x INTEGER, t TEXT)");
    }
    try (PreparedStatement insert =
        sqlite.prepareStatement("INSERT INTO r (a, b, x, t) VALUES (?, ?, ?, ?)")) {
      for (int i = 0; i < 20_000; i++) {
        Object[] values = {
          "k" + random.nextInt(keys),
          random.nextInt(3) * 5,
          random.nextInt(-1000, 1000),
          Integer.toString(random.nextInt(2000), 26)
        };
        for (int column = 0; column < values.length; column++) {
          Object value = random.nextInt(10) == 0 ? null : values[column];
          insert.setObject(column + 1, value);
          text.append(Objects.toString(value, "")).append(column < values.length - 1 ? ',' : '\n');
        }
        insert.execute();
      }
    }
    return text.toString();
  }

  private static List<String> lastOfEach(Connection sqlite, String group, String filter)
      throws SQLException {
    String ranked =
        "SELECT %s, b, id, row_number() OVER w = count(*) OVER (PARTITION BY %s) AS last FROM r WHERE %s WINDOW w AS (PARTITION BY %2$s %s)"
            .formatted(COLUMNS, group, filter, ORDER);
    return lines(sqlite, "SELECT * FROM (" + ranked + ") WHERE last" + ORDER);
  }

  private static List<String> windows(Connection sqlite, String window) throws SQLException {
    return lines(sqlite, "SELECT " + COLUMNS + " FROM r WINDOW w AS (" + window + ")" + ORDER);
  }

  private static List<String> lines(Connection sqlite, String query) throws SQLException {
    var lines = new ArrayList<String>();
    try (Statement statement = sqlite.createStatement();
        ResultSet rows = statement.executeQuery(query)) {
      while (rows.next()) {
        var line = new StringJoiner("|");
        for (int column = 1; column <= 8; column++) {
          line.add(Objects.toString(rows.getString(column), ""));
        }
        lines.add(line.toString());
      }
    }
    return lines;
  }
}
