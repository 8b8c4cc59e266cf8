package org.sluice.stores.sql.jdbc;

import static java.util.Objects.requireNonNullElse;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A JDBC connection whose present statement another thread can cancel. */
public final class Link {
  private final Connection connection;
  private final String quote;
  private volatile @Nullable Statement latest;

  /** Makes a value of the row at which a result stands. */
  @FunctionalInterface
  public interface RowMapper<T> {
    T map(ResultSet row) throws SQLException;
  }

  public Link(Connection connection, String quote) {
    this.connection = connection;
    this.quote = quote;
  }

  public Connection connection() {
    return connection;
  }

  /** A name as an identifier, whatever it holds. */
  public String quote(String name) {
    return quote + name.replace(quote, quote + quote) + quote;
  }

  public String quote(TableName table) {
    return (table.schema().isEmpty() ? "" : quote(table.schema()) + ".") + quote(table.name());
  }

  /** Identifiers with commas between them. */
  public String quote(List<String> names) {
    return names.stream().map(this::quote).collect(Collectors.joining(", "));
  }

  public PreparedStatement prepare(String sql) throws SQLException {
    PreparedStatement statement = connection.prepareStatement(sql);
    latest = statement;
    return statement;
  }

  public Statement statement() throws SQLException {
    Statement statement = connection.createStatement();
    latest = statement;
    return statement;
  }

  /** Runs a statement, and returns the count of the rows that it matched. */
  public long execute(String sql) throws SQLException {
    try (Statement statement = statement()) {
      statement.execute(sql);
      return statement.getUpdateCount();
    }
  }

  /** The rows of a query whose result is small. */
  public <T> List<T> query(String sql, RowMapper<T> mapper, String... parameters)
      throws SQLException {
    try (PreparedStatement statement = prepare(sql)) {
      for (int i = 0; i < parameters.length; i++) {
        statement.setString(i + 1, parameters[i]);
      }
      return all(statement.executeQuery(), mapper);
    }
  }

  /** The first column of a query whose result is small. */
  public List<String> strings(String sql, String... parameters) throws SQLException {
    return query(sql, row -> requireNonNullElse(row.getString(1), ""), parameters);
  }

  public boolean hasRows(String sql) throws SQLException {
    try (PreparedStatement statement = prepare(sql)) {
      statement.setMaxRows(1);
      return !all(statement.executeQuery(), _ -> true).isEmpty();
    }
  }

  /** Reads a result to its end, and closes it. */
  public static <T> List<T> all(ResultSet result, RowMapper<T> mapper) throws SQLException {
    try (result) {
      var all = new ArrayList<T>();
      while (result.next()) {
        all.add(mapper.map(result));
      }
      return all;
    }
  }

  /** Asks the server to end the statement that is running, if any. */
  public void cancel() {
    Statement statement = latest;
    try {
      if (statement != null) {
        statement.cancel();
      }
    } catch (SQLException _) {
      // It has ended already.
    }
  }
}
