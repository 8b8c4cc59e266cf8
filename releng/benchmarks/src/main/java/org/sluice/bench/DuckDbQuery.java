package org.sluice.bench;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** Runs its arguments as statements, and prints the seconds that the last one took. */
public final class DuckDbQuery {
  private DuckDbQuery() {}

  public static void main(String[] statements) {
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = connection.createStatement()) {
      long start = 0;
      for (String sql : statements) {
        start = System.nanoTime();
        statement.execute(sql);
      }
      System.out.println(Figures.secondsSince(start));
    } catch (SQLException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }
}
