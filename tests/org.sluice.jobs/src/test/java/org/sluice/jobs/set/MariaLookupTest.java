package org.sluice.jobs.set;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.sluice.engine.plan.Key;
import org.sluice.servers.Database;
import org.sluice.servers.Server;

class MariaLookupTest extends SqlLookupContract {
  private final Database database = Server.MARIADB.newDatabase();

  @Override
  String connect() {
    return database.url();
  }

  @Override
  Connection connection() throws SQLException {
    return database.connect();
  }

  @Override
  String looseText() {
    return "VARCHAR(20) CHARACTER SET latin1 COLLATE latin1_swedish_ci";
  }

  @Override
  String timestamp() {
    return "DATETIME(3)";
  }

  @Test
  void aKeyThatTheColumnsCharsetLacksIsAMiss() {
    table(Key.TEXT, "?|1|mark", "a|1|letter");

    assertThat(lookUp("", "[k] LOOKUP=\"k,v\"", "日", "a")).containsExactly("?", "letter");
  }

  @Test
  void fieldsShareOneReadOfATableAndRecordsShareAQuery() throws SQLException {
    table(Key.WHOLE, "7|1|seven");
    String script =
        DrawsTest.generate(
            20_000,
            """
            /FIELD=(n, ROWID="1000") /FIELD=(v, SET="t;DSN=db;" [n] LOOKUP="k,v")
            /FIELD=(w, SET="t;DSN=db;" [n] LOOKUP="k,w")
            """);
    execute("SET GLOBAL log_output = 'TABLE'", "SET GLOBAL general_log = 1");
    try {
      jobs.run(script);
      assertThat(queriesOfTheTable()).isEqualTo(1);
      jobs.memory(1 << 20).run(script);
      assertThat(queriesOfTheTable()).isBetween(3, 8);
    } finally {
      execute("SET GLOBAL general_log = 0");
    }
  }

  private int queriesOfTheTable() throws SQLException {
    String sql =
        "SELECT count(*) FROM mysql.general_log WHERE command_type IN ('Query', 'Execute')"
            + " AND argument LIKE 'SELECT `k`, `v`, `w` FROM `"
            + database.name()
            + "`%'";
    try (Connection connection = connection();
        Statement statement = connection.createStatement();
        ResultSet count = statement.executeQuery(sql)) {
      count.next();
      return count.getInt(1);
    }
  }
}
