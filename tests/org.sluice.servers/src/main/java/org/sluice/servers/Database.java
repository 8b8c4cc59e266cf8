package org.sluice.servers;

import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;

/** A database of a {@link Server}. The SQL servers ask for {@link #USER} and {@link #PASSWORD}. */
public record Database(Server server, int port, String name) {
  public static final String HOST = "127.0.0.1";
  public static final String USER = "sluice";
  public static final String PASSWORD = "Canary7Q";

  /** The URL without a login. */
  public String plainUrl() {
    String scheme =
        switch (server) {
          case POSTGRESQL -> "jdbc:postgresql";
          case MARIADB -> "jdbc:mariadb";
          case MONGODB, MONGODB_REPLICA_SET, MONGODB_WITH_LOGINS -> "mongodb";
        };
    return scheme + "://" + HOST + ":" + port + "/" + name;
  }

  /** A URL that needs nothing else, as for {@code SLUICE_DSN_<NAME>}. */
  public String url() {
    return plainUrl()
        + (plainUrl().startsWith("jdbc:") ? "?user=" + USER + "&password=" + PASSWORD : "");
  }

  /** A connection to a SQL database. */
  public Connection connect() throws SQLException {
    Driver driver =
        server == Server.POSTGRESQL ? new org.postgresql.Driver() : new org.mariadb.jdbc.Driver();
    return driver.connect(url(), new Properties());
  }

  /** Runs statements in a SQL database. */
  public Database execute(String... statements) {
    try (Connection connection = connect();
        Statement statement = connection.createStatement()) {
      for (String sql : statements) {
        statement.execute(sql);
      }
      return this;
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }
}
