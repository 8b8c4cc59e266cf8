package org.sluice.jobs.database;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.sluice.servers.Server;
import org.sluice.stores.sql.jdbc.Link;

/** A SQL database, which the tests reach through its driver alone. */
record SqlFixture(String url, Optional<Server> server) implements Fixture {
  static SqlFixture on(Server server) {
    return new SqlFixture(server.newDatabase().url(), Optional.of(server));
  }

  static SqlFixture in(Path file) {
    return new SqlFixture("jdbc:sqlite:" + file, Optional.empty());
  }

  @Override
  public String process() {
    return "ODBC";
  }

  @Override
  public void createPeople(String table, String... rows) {
    execute(
        "CREATE TABLE \""
            + table
            + "\" (\"_id\" BIGINT PRIMARY KEY, \"name\" VARCHAR(200), \"card\" VARCHAR(20) UNIQUE)");
    for (String row : rows) {
      execute(
          "INSERT INTO \""
              + table
              + "\" VALUES "
              + ("('" + row.replace("|", "', '") + "')").replace("'NULL'", "NULL"));
    }
  }

  @Override
  public List<String> rows(String table, String... columns) {
    return query("SELECT \"" + String.join("\", \"", columns) + "\" FROM \"" + table + "\"");
  }

  @Override
  public List<String> tables() {
    try (Connection connection = connect();
        ResultSet tables =
            connection
                .getMetaData()
                .getTables(
                    connection.getCatalog(), connection.getSchema(), "%", new String[] {"TABLE"})) {
      return Link.all(tables, row -> row.getString("TABLE_NAME"));
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A connection on which double quotes make an identifier. */
  Connection connect() throws SQLException {
    return DriverManager.getConnection(
        url + (url.startsWith("jdbc:mariadb") ? "&sessionVariables=sql_mode=ANSI_QUOTES" : ""));
  }

  void execute(String... statements) {
    try (Connection connection = connect();
        Statement statement = connection.createStatement()) {
      for (String sql : statements) {
        statement.execute(sql);
      }
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  List<String> query(String sql) {
    try (Connection connection = connect();
        Statement statement = connection.createStatement()) {
      return Link.all(statement.executeQuery(sql), SqlFixture::line);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  private static String line(ResultSet row) throws SQLException {
    var line = new StringJoiner("|");
    for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) {
      line.add(requireNonNullElse(row.getString(i), "NULL"));
    }
    return line.toString();
  }
}
