package org.sluice.stores.sql.dialect;

import static java.util.Objects.requireNonNullElse;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.sql.jdbc.Access;
import org.sluice.stores.sql.jdbc.Column;
import org.sluice.stores.sql.jdbc.Drivers;
import org.sluice.stores.sql.jdbc.Link;
import org.sluice.stores.sql.jdbc.TableName;

/** A server behind a driver jar, of which only JDBC and standard SQL are assumed. */
final class OtherServer extends Dialect {
  private OtherServer(String name, Link link) {
    super(name, link);
  }

  static Dialect open(String name, Endpoint endpoint, Access access) throws SQLException {
    Connection connection =
        Drivers.connect(Drivers.fromJar(endpoint), endpoint.url(), endpoint, Map.of());
    connection.setReadOnly(access == Access.READ);
    return new OtherServer(
        name, new Link(connection, connection.getMetaData().getIdentifierQuoteString().strip()));
  }

  @Override
  public boolean undoesCreation() throws SQLException {
    return metadata().supportsDataDefinitionAndDataManipulationTransactions();
  }

  @Override
  public boolean undoesChanges(TableName table) throws SQLException {
    return metadata().supportsTransactions();
  }

  @Override
  public String describe(SQLException failure) {
    String state = requireNonNullElse(failure.getSQLState(), "");
    return state.matches("2[23].*")
        ? "the server refused a value (SQLSTATE " + state + ", code " + failure.getErrorCode() + ")"
        : String.valueOf(failure.getMessage());
  }

  @Override
  public String place(String schema) throws SQLException {
    return metadata().getURL() + " " + schema;
  }

  @Override
  public List<String> searchPath() throws SQLException {
    return List.of(requireNonNullElse(link.connection().getSchema(), ""));
  }

  @Override
  public List<String> tables(String schema) throws SQLException {
    String pattern =
        schema.replaceAll(
            "[_%]", Matcher.quoteReplacement(metadata().getSearchStringEscape()) + "$0");
    return Link.all(
        metadata()
            .getTables(
                link.connection().getCatalog(), schema.isEmpty() ? null : pattern, "%", null),
        row -> row.getString("TABLE_NAME"));
  }

  @Override
  public List<Column> columns(TableName table) throws SQLException {
    var keys = new HashMap<String, Integer>();
    Link.all(
            metadata().getPrimaryKeys(null, table.schema(), table.name()),
            row -> Map.entry(row.getString("COLUMN_NAME"), row.getInt("KEY_SEQ")))
        .forEach(key -> keys.put(key.getKey(), key.getValue()));
    return columns("SELECT * FROM " + link.quote(table)).stream()
        .map(
            each ->
                new Column(
                    each.name(), each.type(), keys.getOrDefault(each.name(), 0), each.upkeep()))
        .toList();
  }

  @Override
  public String declare(ColumnType type) throws SQLException {
    return JdbcTypes.declare(type, metadata());
  }

  @Override
  public @Nullable Object fetch(ResultSet row, int column, ColumnType type) throws SQLException {
    return JdbcTypes.fetch(row, column, type.kind());
  }

  @Override
  public int nullType(ValueKind kind) {
    return JdbcTypes.code(kind);
  }

  /** Some servers compare a parameter with a CHAR's padding, or have no way from text to a UUID. */
  @Override
  public Optional<String> comparable(Column column) {
    ValueKind kind = column.type().kind();
    return super.comparable(column)
        .filter(_ -> kind != ValueKind.PADDED_TEXT && kind != ValueKind.UUID);
  }

  /** The longest list that Oracle takes. */
  @Override
  public int mostParameters() {
    return 1000;
  }
}
