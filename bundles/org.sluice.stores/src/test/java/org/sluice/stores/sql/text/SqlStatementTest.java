package org.sluice.stores.sql.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SqlStatementTest {
  private static List<String> split(String text, Lexicon lexicon) {
    return SqlStatement.split(text, lexicon).stream().map(SqlStatement::sql).toList();
  }

  @Test
  void semicolonsInQuotesAndCommentsEndNothing() {
    assertThat(split("SELECT ';', \";\" -- ;\n, 1 /* ; */;; SELECT [a;b], `;`", Lexicon.SQLITE))
        .containsExactly("SELECT ';', \";\" -- ;\n, 1", "SELECT [a;b], `;`");
    assertThat(split("DO $x$ a; $$; $x$; SELECT E'\\';', '\\'; SELECT $1", Lexicon.POSTGRESQL))
        .containsExactly("DO $x$ a; $$; $x$", "SELECT E'\\';', '\\'", "SELECT $1");
    assertThat(split("SELECT 1 # it's\n; SELECT 2", Lexicon.MARIADB))
        .containsExactly("SELECT 1", "SELECT 2");
  }

  @Test
  void aBodyStaysWhole() {
    String trigger =
        "CREATE TRIGGER t AFTER INSERT ON a BEGIN SELECT CASE WHEN 1 THEN 2 END; DELETE FROM b; END";
    String routine =
        "CREATE PROCEDURE p() BEGIN IF 1 THEN DO 1; END IF; CASE WHEN 1 THEN DO 2; END CASE; END";
    String table = "CREATE TABLE event (begin INT)";
    assertThat(split(String.join(";\n", trigger, routine, table, "SELECT 1"), Lexicon.MARIADB))
        .containsExactly(trigger, routine, table, "SELECT 1");
  }

  @Test
  void knowsEachStatementsLineAndWhetherItSteersATransaction() {
    assertThat(
            SqlStatement.split(
                "-- note\nbegin;\n\nSELECT\n1; ROLLBACK TO s;\nCOMMIT;", Lexicon.STANDARD))
        .containsExactly(
            new SqlStatement("begin", 2, true),
            new SqlStatement("SELECT\n1", 4, false),
            new SqlStatement("ROLLBACK TO s", 5, false),
            new SqlStatement("COMMIT", 6, true));
  }

  @Test
  void readsAVeryLongString() {
    String insert = "INSERT INTO t VALUES ('" + "a'';".repeat(200_000) + "')";
    assertThat(split(insert + ";", Lexicon.POSTGRESQL)).containsExactly(insert);
  }
}
