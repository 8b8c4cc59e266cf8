package org.sluice.jobs.copy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.sluice.servers.Database;
import org.sluice.servers.Server;
import org.sluice.stores.sql.schema.Vendor;
import org.sluice.stores.sql.text.SqlStatement;

/**
 * A database on any of the three servers, which takes names in double quotes.
 *
 * @param dumper the command that prints all that it holds
 */
record Db(Vendor vendor, String url, List<String> dumper) {
  static Db create(Vendor vendor, Path file) {
    if (vendor == Vendor.SQLITE) {
      return new Db(vendor, "jdbc:sqlite:" + file, List.of("cat", file.toString()));
    }
    Database database =
        (vendor == Vendor.POSTGRESQL ? Server.POSTGRESQL : Server.MARIADB).newDatabase();
    String port = String.valueOf(database.port());
    return new Db(
        vendor,
        database.url(),
        vendor == Vendor.POSTGRESQL
            ? List.of(
                "pg_dump", "-h", Database.HOST, "-p", port, "-U", Database.USER, database.name())
            : List.of(
                "mariadb-dump",
                "--no-defaults",
                "-h",
                Database.HOST,
                "-P",
                port,
                "-u",
                Database.USER,
                "-p" + Database.PASSWORD,
                database.name()));
  }

  Connection connect() throws SQLException {
    Connection connection = DriverManager.getConnection(url);
    try (Statement statement = connection.createStatement()) {
      statement.execute(
          switch (vendor) {
            case POSTGRESQL -> "SET TIME ZONE 'UTC'";
            case MARIADB ->
                "SET sql_mode = 'ANSI_QUOTES,NO_BACKSLASH_ESCAPES,PIPES_AS_CONCAT,STRICT_ALL_TABLES'";
            case SQLITE -> "PRAGMA foreign_keys = on";
          });
    }
    return connection;
  }

  /** Runs the statements of a text. */
  void execute(String sql) {
    try (Connection connection = connect();
        Statement statement = connection.createStatement()) {
      for (SqlStatement each : SqlStatement.split(sql, vendor.lexicon())) {
        statement.execute(each.sql());
      }
    } catch (SQLException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }

  /** Each with bars between its values. */
  List<String> rows(String query) {
    try (Connection connection = connect();
        Statement statement = connection.createStatement();
        ResultSet result = statement.executeQuery(query)) {
      var rows = new ArrayList<String>();
      while (result.next()) {
        var row = new StringJoiner("|");
        for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
          row.add(result.getString(i));
        }
        rows.add(row.toString());
      }
      return rows;
    } catch (SQLException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }

  String value(String query) {
    return rows(query).getFirst();
  }

  /** What the server's own tool prints of it; of SQLite, the file's bytes. */
  String dump(String... options) {
    var builder = new ProcessBuilder(Stream.concat(dumper.stream(), Stream.of(options)).toList());
    builder.environment().put("PGPASSWORD", Database.PASSWORD);
    try {
      Process process = builder.redirectErrorStream(true).start();
      String dump = new String(process.getInputStream().readAllBytes(), ISO_8859_1);
      if (process.onExit().join().exitValue() != 0) {
        throw new IllegalStateException(dump);
      }
      return dump;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
