package org.sluice.stores.sql.dialect;

import static java.util.Objects.requireNonNullElse;

import java.io.OutputStream;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.sql.jdbc.Access;
import org.sluice.stores.sql.jdbc.Column;
import org.sluice.stores.sql.jdbc.Link;
import org.sluice.stores.sql.jdbc.Reference;
import org.sluice.stores.sql.jdbc.TableName;
import org.sluice.stores.sql.text.Lexicon;
import org.sluice.stores.value.ValueKinds;

/**
 * How to speak to the server at the end of one connection. This class has what most servers do, and
 * its subclasses hold every difference.
 */
public abstract sealed class Dialect permits Postgres, Maria, Sqlite, OtherServer {
  final Link link;
  private final String name;

  /** The start of a bulk load, which takes rows in the text format of PostgreSQL's COPY. */
  @FunctionalInterface
  public interface Copy {
    OutputStream open(String table, String columns) throws SQLException;
  }

  /** A query's rows, in the same format. */
  @FunctionalInterface
  public interface Export {
    /** One row with its line feed, or null after the last. */
    byte @Nullable [] next() throws SQLException;
  }

  Dialect(String name, Link link) {
    this.name = name;
    this.link = link;
  }

  /** Connects. No transaction has begun, and the session's time zone is UTC if it can be set. */
  public static Dialect connect(Endpoint endpoint, Access access) throws SQLException {
    String scheme = endpoint.url().split(":", -1)[1];
    return switch (scheme) {
      case "postgresql" -> Postgres.open(endpoint, access);
      case "mariadb", "mysql" -> Maria.open(endpoint, access);
      case "sqlite" -> Sqlite.open(endpoint, access);
      default -> OtherServer.open(scheme, endpoint, access);
    };
  }

  public final String name() {
    return name;
  }

  public final Link link() {
    return link;
  }

  public Lexicon lexicon() {
    return Lexicon.STANDARD;
  }

  // Transactions

  /** The same for all the connections that can share a transaction, however they were named. */
  public String identity() throws SQLException {
    return place("") + " " + metadata().getUserName() + " " + searchPath();
  }

  /** Whether a read must end before another connection can write. */
  public boolean readersBlockWriters() {
    return true;
  }

  /** Whether {@code CREATE TABLE} can be rolled back. */
  public boolean undoesCreation() throws SQLException {
    return true;
  }

  public boolean undoesChanges(TableName table) throws SQLException {
    return true;
  }

  /** Has a reader that has read nothing yet see the database as it is now, or at its first read. */
  public void holdSnapshot() throws SQLException {
    link.connection().setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
  }

  /** Checks now what the server would check only at the commit. */
  public void checkDeferred() throws SQLException {}

  public void commit() throws SQLException {
    link.connection().commit();
  }

  /** Ends the connection at once and without a commit, from any thread. */
  public void abort() throws SQLException {
    link.cancel();
    try (Connection connection = link.connection()) {
      connection.abort(Runnable::run);
      if (!connection.isClosed() && !connection.getAutoCommit()) {
        connection.rollback();
      }
    }
  }

  /** A driver's message, without the values of a record. */
  public abstract String describe(SQLException failure);

  // The catalog

  /** The same for all the ways to a schema's tables. */
  public abstract String place(String schema) throws SQLException;

  public List<String> schemas() throws SQLException {
    return Link.all(metadata().getSchemas(), row -> row.getString("TABLE_SCHEM"));
  }

  /** The schemas in which a plain name is looked for. New tables go into the first. */
  public abstract List<String> searchPath() throws SQLException;

  /** The one name to use for a schema that has several. */
  public String canonical(String schema) {
    return schema;
  }

  /** The tables and views of a schema. */
  public abstract List<String> tables(String schema) throws SQLException;

  public abstract List<Column> columns(TableName table) throws SQLException;

  /** The columns that a query will give. It is not run. */
  public final List<Column> columns(String query) throws SQLException {
    try (PreparedStatement statement = link.prepare(query)) {
      ResultSetMetaData result = statement.getMetaData();
      var columns = new ArrayList<Column>();
      for (int i = 1; result != null && i <= result.getColumnCount(); i++) {
        columns.add(new Column(result.getColumnLabel(i), type(result, i), 0, Column.Upkeep.NONE));
      }
      return columns;
    }
  }

  /** Whether its rows may be kept in other tables, which may have more columns, as a view's are. */
  public boolean showsOtherTables(TableName table) throws SQLException {
    return Link.all(
            metadata().getTables(null, table.schema(), table.name(), new String[] {"VIEW"}),
            row -> row.getString("TABLE_NAME"))
        .contains(table.name());
  }

  /** The foreign keys that refer to a table. */
  public List<Reference> references(TableName table) throws SQLException {
    return Link.all(
        metadata().getExportedKeys(null, table.schema(), table.name()),
        row ->
            new Reference(
                new TableName(
                    requireNonNullElse(row.getString("FKTABLE_SCHEM"), ""),
                    row.getString("FKTABLE_NAME")),
                row.getString("FKCOLUMN_NAME"),
                row.getInt("DELETE_RULE") != DatabaseMetaData.importedKeyRestrict
                    && row.getInt("DELETE_RULE") != DatabaseMetaData.importedKeyNoAction));
  }

  // Types and values

  ColumnType type(ResultSetMetaData result, int column) throws SQLException {
    return JdbcTypes.of(name, result, column);
  }

  /** Whether this database knows a column type of its own dialect. */
  public boolean knows(ColumnType type) throws SQLException {
    return true;
  }

  /** The nearest declaration that holds every value of a type from elsewhere. */
  public abstract String declare(ColumnType type) throws SQLException;

  /** The kind in which a column keeps its values. */
  public ValueKind storage(ColumnType type) {
    return type.kind();
  }

  /** Whether a column turns a text of digits into a number. */
  public boolean makesNumbers(ColumnType type) {
    return ValueKinds.isNumber(type.kind());
  }

  /** The JDBC code of a NULL that is bound for a kind. */
  public int nullType(ValueKind kind) {
    return Types.OTHER;
  }

  /** Whether a column keeps to the size, the decimals and the zone that it declares. */
  public boolean enforcesTypes() {
    return true;
  }

  /** The most bytes of a value, where a type has such a limit beside its size. */
  public long mostBytes(ColumnType type) {
    return Long.MAX_VALUE;
  }

  /** The most bytes of a row's values that a statement can carry. */
  public long mostRowBytes() throws SQLException {
    return Long.MAX_VALUE;
  }

  public boolean holdsNulCharacter() {
    return true;
  }

  /**
   * A value of the present row: a string, a Java number, a boolean or a {@code java.time} object.
   * Bytes are binary data in a column of that kind or of varying kind, and elsewhere the server's
   * text.
   */
  public abstract @Nullable Object fetch(ResultSet row, int column, ColumnType type)
      throws SQLException;

  /**
   * Starts a query in a way that is faster than a cursor, if there is one. The connection can do
   * nothing else until its last row.
   */
  public Optional<Export> export(String query) throws SQLException {
    return Optional.empty();
  }

  /** What to bind for a value that is spelt as its kind says. */
  public Object parameter(ValueKind kind, String value) {
    return JdbcTypes.parse(kind, value);
  }

  /** What to compare with a lookup's keys; none if the server might miss a row that matches. */
  public Optional<String> comparable(Column column) {
    return switch (column.type().kind()) {
      case TEXT, PADDED_TEXT, INTEGER, DECIMAL, DATE, TIMESTAMP, INSTANT, UUID ->
          Optional.of(link.quote(column.name()));
      case FLOAT, BOOLEAN, BINARY, TIME, JSON, OTHER, VARYING -> Optional.empty();
    };
  }

  /** The mark of a parameter that is compared with a column. */
  public String mark(TableName table, Column column) throws SQLException {
    return "?";
  }

  /** The most parameters of one statement. */
  public int mostParameters() {
    return 32_000;
  }

  // Changes

  /** A faster way into a table than {@code INSERT}. */
  public Optional<Copy> copy(TableName table) throws SQLException {
    return Optional.empty();
  }

  /** None where there is no known way to a temporary table, so that rows change one by one. */
  public Optional<Staging> staging() {
    return Optional.empty();
  }

  /**
   * Refuses a new table's name or column that {@link #create} would change, or {@link #rename}
   * refuse.
   */
  public void checkNames(TableName table, List<String> columns) throws SQLException {}

  /**
   * Whether {@link #create} has failed because the columns' sizes add up to more than a row holds.
   */
  public boolean isTooWide(SQLException failure) {
    return false;
  }

  /** Creates a table from its columns' definitions. */
  public void create(TableName table, String columns) throws SQLException {
    link.execute("CREATE TABLE " + link.quote(table) + " (" + columns + ")");
  }

  public void rename(TableName table, TableName to) throws SQLException {
    link.execute("ALTER TABLE " + link.quote(table) + " RENAME TO " + link.quote(to.name()));
  }

  /** Claims a name for as long as this connection lives, unless another has or none can. */
  public boolean claim(String token) throws SQLException {
    return false;
  }

  final DatabaseMetaData metadata() throws SQLException {
    return link.connection().getMetaData();
  }
}
