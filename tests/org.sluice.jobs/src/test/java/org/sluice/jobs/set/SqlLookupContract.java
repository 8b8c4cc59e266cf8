package org.sluice.jobs.set;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.sluice.engine.plan.Key;

/** Lookups in the tables of a SQL database. */
abstract class SqlLookupContract extends LookupContract {
  abstract Connection connection() throws SQLException;

  /**
   * The declaration of a text column that ignores case, and if it can, accents and final blanks.
   */
  abstract String looseText();

  String timestamp() {
    return "TIMESTAMP(3)";
  }

  /** The JDBC type under which the server reads a string as its column's type. */
  int anyType() {
    return Types.VARCHAR;
  }

  @Override
  void create(Key k, Key j, List<List<@Nullable String>> rows) {
    execute(
        "CREATE TABLE t (k %s, j %s, v TEXT, w TEXT)".formatted(declaration(k), declaration(j)));
    try (Connection connection = connection();
        PreparedStatement insert =
            connection.prepareStatement("INSERT INTO t VALUES (?, ?, ?, ?)")) {
      connection.setAutoCommit(false);
      for (List<@Nullable String> row : rows) {
        for (int i = 0; i < row.size(); i++) {
          insert.setObject(i + 1, row.get(i), anyType());
        }
        insert.addBatch();
      }
      insert.executeBatch();
      connection.commit();
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  @Test
  void aCharColumnMatchesWithoutItsPadding() {
    table(Key.PADDED, "ab|1|short", "abcde|1|full");

    assertThat(lookUp("", "[k] LOOKUP=\"K,V\"", "ab", "ab      ", " ab", "AB", "abcde"))
        .containsExactly("short", "short", "?", "?", "full");
  }

  @Test
  void aColumnIsDrawnInTheOrderOfThePrimaryKeyOrElseOfItsValues() {
    execute(
        "CREATE TABLE keyed (id INT PRIMARY KEY, n INT)",
        "CREATE TABLE heap (id INT, n INT)",
        "INSERT INTO keyed VALUES (2, 9), (3, 10), (1, 100)",
        "INSERT INTO heap VALUES (1, 100), (2, 9), (3, 10)");
    String field = "/FIELD=(%s, SET=\"%<s;DSN=db;\" LOOKUP=\"n\" SELECT=ALL) ";

    assertThat(jobs.run(DrawsTest.generate(3, field.formatted("keyed") + field.formatted("heap"))))
        .containsExactly("100|9", "9|10", "10|100");
  }

  @Test
  void aMissingColumnIsNamed() {
    execute("CREATE TABLE pairs (a INT, b INT)");

    assertThat(
            jobs.failure(
                DrawsTest.generate(1, "/FIELD=(v, SET=\"pairs;DSN=db;\" [1] LOOKUP=\"x,y\")")))
        .contains("pairs: there is no column x");
  }

  @Test
  void batchesAreFetchedWhileTheSameDatabaseIsWritten() {
    table(Key.WHOLE, "7|1|seven");
    jobs.memory(1 << 20)
        .run(
            """
            /INFILE=x /PROCESS=RANDOM /INCOLLECT=40000 /FIELD=(n, ROWID="40000,-1") /OMIT WHERE n EQ 999 /REPORT
            /OUTFILE="named;DSN=db;" /FIELD=(n) /FIELD=(v, SET="t;DSN=db;" [n] LOOKUP="k,v" DEFAULT="%s")
            """
                .formatted("d".repeat(500)));

    assertThat(
            jobs.run(
                "/INFILE=\"named;DSN=db;\" /FIELD=(n) /FIELD=(v) /INCLUDE WHERE v EQ \"seven\" /REPORT"))
        .containsExactly("7\tseven");
  }

  void execute(String... statements) {
    try (Connection connection = connection();
        Statement statement = connection.createStatement()) {
      for (String sql : statements) {
        statement.execute(sql);
      }
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  private String declaration(Key key) {
    return switch (key) {
      case TEXT -> looseText();
      case PADDED -> "CHAR(5)";
      case WHOLE -> "INT";
      case DECIMAL -> "DECIMAL(9,2)";
      case DATE -> "DATE";
      case TIMESTAMP -> timestamp();
    };
  }
}
