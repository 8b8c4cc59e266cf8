package org.sluice.stores.sql.dialect;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.sql.jdbc.Access;
import org.sluice.stores.sql.jdbc.Column;
import org.sluice.stores.sql.jdbc.Drivers;
import org.sluice.stores.sql.jdbc.Link;
import org.sluice.stores.sql.jdbc.Reference;
import org.sluice.stores.sql.jdbc.TableName;
import org.sluice.stores.sql.text.Lexicon;

/** MariaDB and MySQL, whose databases are schemas here. */
final class Maria extends Dialect {
  static final String NAME = "mariadb";

  /**
   * The server's codes for a name that is too long, ends in a blank, or has a character that it
   * lacks.
   */
  private static final Set<Integer> BAD_NAME = Set.of(1059, 1103, 1300);

  private static final int ROW_TOO_LARGE = 1118;

  /**
   * Only prepared statements carry a FLOAT exactly. MySQL's own driver streams only by a cursor.
   */
  private static final Map<String, String> SETTINGS =
      Map.of(
          "useServerPrepStmts", "true",
          "useCursorFetch", "true",
          "allowLocalInfile", "false",
          "connectTimeout", "20000");

  /**
   * A backslash escapes no quote, no value is cut, and a 0 is not replaced by the next id. A result
   * or a target may wait while its job sorts.
   */
  private static final String SESSION =
      """
      SET time_zone = '+00:00', net_write_timeout = 86400, wait_timeout = 86400, sql_mode = CONCAT_WS(',',
        NULLIF(@@sql_mode, ''), 'NO_BACKSLASH_ESCAPES,STRICT_ALL_TABLES,NO_AUTO_VALUE_ON_ZERO')""";

  private final MariaCatalog catalog;
  private final MariaValues values = new MariaValues();

  private Maria(Link link) {
    super(NAME, link);
    catalog = new MariaCatalog(link);
  }

  static Dialect open(Endpoint endpoint, Access access) throws SQLException {
    // Without it, the driver prints each error itself, with its values.
    System.setProperty("mariadb.logging.disable", "true");
    String url = endpoint.url();
    Connection connection =
        endpoint.profile().driver() == null
            ? Drivers.connect(
                new org.mariadb.jdbc.Driver(),
                url.replaceFirst("^jdbc:mysql:", "jdbc:mariadb:"),
                endpoint,
                SETTINGS)
            : Drivers.connect(Drivers.fromJar(endpoint), url, endpoint, SETTINGS);
    var link = new Link(connection, "`");
    link.execute(SESSION);
    if (access == Access.READ) {
      link.execute("SET SESSION TRANSACTION READ ONLY");
    }
    return new Maria(link);
  }

  @Override
  public Lexicon lexicon() {
    return Lexicon.MARIADB;
  }

  /** A serializable reader would lock the rows that it reads. */
  @Override
  public void holdSnapshot() throws SQLException {
    link.connection().setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
    link.execute("START TRANSACTION WITH CONSISTENT SNAPSHOT");
  }

  @Override
  public boolean readersBlockWriters() {
    return false;
  }

  @Override
  public boolean undoesCreation() {
    return false;
  }

  @Override
  public boolean undoesChanges(TableName table) throws SQLException {
    return catalog.undoesChanges(table);
  }

  @Override
  public String describe(SQLException failure) {
    return String.valueOf(failure.getMessage())
        .replaceFirst("^.*?\\(conn=\\d+\\) ", "")
        .replaceFirst("(?s)(entry|value:?) '.*' (for|cannot) ", "$1 '...' $2 ");
  }

  @Override
  public String place(String schema) throws SQLException {
    return link.strings("SELECT CONCAT_WS(' ', @@hostname, @@port, @@datadir)") + schema;
  }

  @Override
  public List<String> schemas() throws SQLException {
    return link.strings("SELECT schema_name FROM information_schema.schemata");
  }

  @Override
  public List<String> searchPath() throws SQLException {
    return link.strings("SELECT DATABASE() FROM DUAL WHERE DATABASE() IS NOT NULL");
  }

  @Override
  public List<String> tables(String schema) throws SQLException {
    return link.strings(
        "SELECT table_name FROM information_schema.tables WHERE table_schema = ?", schema);
  }

  @Override
  public List<Column> columns(TableName table) throws SQLException {
    return catalog.columns(table);
  }

  @Override
  public boolean showsOtherTables(TableName table) throws SQLException {
    return catalog.isView(table);
  }

  @Override
  public String mark(TableName table, Column column) throws SQLException {
    return catalog.mark(table, column);
  }

  @Override
  public List<Reference> references(TableName table) throws SQLException {
    return catalog.references(table);
  }

  @Override
  ColumnType type(ResultSetMetaData result, int column) throws SQLException {
    String declaration = super.type(result, column).declaration();
    return MariaTypes.parse(
        declaration.equals("BIT") ? "BIT(" + result.getPrecision(column) + ")" : declaration);
  }

  @Override
  public boolean knows(ColumnType type) {
    return MariaTypes.isComplete(type);
  }

  @Override
  public String declare(ColumnType type) {
    return MariaTypes.declare(type);
  }

  @Override
  public long mostBytes(ColumnType type) {
    return MariaTypes.mostBytes(type);
  }

  /** The server answers a larger packet by closing the connection. */
  @Override
  public long mostRowBytes() throws SQLException {
    return Long.parseLong(link.strings("SELECT @@max_allowed_packet").getFirst());
  }

  @Override
  public @Nullable Object fetch(ResultSet row, int column, ColumnType type) throws SQLException {
    return values.fetch(row, column, type);
  }

  @Override
  public Object parameter(ValueKind kind, String value) {
    return MariaValues.parameter(kind, value);
  }

  @Override
  public Optional<Staging> staging() {
    return Optional.of(
        new Staging(
            List.of(
                "USE %3$s", "CREATE TEMPORARY TABLE %s (n BIGINT AUTO_INCREMENT PRIMARY KEY) %s"),
            "n",
            List.of(),
            "t.%s = s.%s",
            "UPDATE %s AS t JOIN %s AS s ON %s SET %s",
            "DELETE t FROM %s AS t JOIN %s AS s ON %s"));
  }

  /** A table gets its name only after the commit, which is too late for a refusal. */
  @Override
  public void checkNames(TableName table, List<String> columns) throws SQLException {
    try {
      link.execute("SELECT 1 FROM " + link.quote(table) + " LIMIT 0");
    } catch (SQLException failure) {
      if (BAD_NAME.contains(failure.getErrorCode())) {
        throw failure;
      }
    }
  }

  @Override
  public boolean isTooWide(SQLException failure) {
    return failure.getErrorCode() == ROW_TOO_LARGE;
  }

  @Override
  public void create(TableName table, String columns) throws SQLException {
    link.execute(
        "CREATE TABLE "
            + link.quote(table)
            + " ("
            + columns
            + ") ENGINE InnoDB CHARACTER SET utf8mb4");
  }

  @Override
  public void rename(TableName table, TableName to) throws SQLException {
    link.execute("RENAME TABLE " + link.quote(table) + " TO " + link.quote(to));
  }

  @Override
  public boolean claim(String token) throws SQLException {
    return link.strings("SELECT IS_FREE_LOCK(?) AND GET_LOCK(?, 0)", token, token).contains("1");
  }
}
