package org.sluice.jobs.set;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.sluice.engine.preview.Explanation;
import org.sluice.engine.preview.Preview;

class SqliteLookupTest extends SqlLookupContract {
  private static final String NUMBERS =
      "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 40000) ";

  @Override
  String connect() {
    return "jdbc:sqlite:" + folder.resolve("test.db");
  }

  @Override
  Connection connection() throws SQLException {
    return DriverManager.getConnection(connect());
  }

  @Override
  String looseText() {
    return "TEXT COLLATE NOCASE";
  }

  @Test
  void aKeyWithTooManyRowsToFetchMovesTheTableToATemporaryFile() {
    execute(
        "CREATE TABLE t (k INT, v TEXT)",
        NUMBERS + "INSERT INTO t SELECT min(i, 2), printf('%0500d', i) FROM n");

    assertThat(lookUp("", "[k] LOOKUP=\"k,v\" SELECT=LAST", "1", "2", "3"))
        .map(value -> value.replaceFirst("^0+", ""))
        .containsExactly("1", "40000", "?");
    assertThat(jobs.notes())
        .contains("t did not fit in --memory, and was read from a temporary file");
  }

  @Test
  void aPreviewExplainsALookupInALargeTable() {
    execute(
        "CREATE TABLE t (k INT, v TEXT)", NUMBERS + "INSERT INTO t SELECT i, 'row ' || i FROM n");
    Preview preview =
        jobs.preview(
            DrawsTest.generate(1, "/FIELD=(v, SET=\"t;DSN=db;\" [\"039999\"] LOOKUP=\"k,v\")"));

    assertThat(preview.explain(preview.tables().getLast(), 0, 0).steps().getFirst())
        .extracting(Explanation.Step::label, Explanation.Step::value)
        .containsExactly("match 1 of 1 in t", "39999\trow 39999");
  }
}
