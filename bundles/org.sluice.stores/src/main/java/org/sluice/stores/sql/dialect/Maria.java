package org.sluice.stores.sql.dialect;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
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
  /** A row holds 65,535 bytes of VARCHAR in all, at four for each character. */
  private static final int LONGEST_VARCHAR = 1000;

  private static final int LONGEST_CHAR = 255;
  private static final int WIDEST_DECIMAL = 65;
  private static final int MOST_DECIMALS = 30;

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

  private static final String COLUMNS =
      """
      SELECT column_name, column_type, extra FROM information_schema.columns
      WHERE table_schema = ? AND table_name = ? ORDER BY ordinal_position""";

  private static final String REFERENCES =
      """
      SELECT k.table_schema, k.table_name, k.column_name, r.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
      FROM information_schema.key_column_usage k JOIN information_schema.referential_constraints r
        USING (constraint_schema, constraint_name, table_name)
      WHERE k.referenced_table_schema = ? AND k.referenced_table_name = ?""";

  private static final Pattern QUALIFIED_NAME =
      Pattern.compile("(?:from|join) \\(*`([^`]+)`\\.`([^`]+)`");

  private final MariaValues values = new MariaValues();

  private Maria(Link link) {
    super("mariadb", link);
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
    for (String query : definition(table)) {
      for (MatchResult name : QUALIFIED_NAME.matcher(query).results().toList()) {
        var shown = new TableName(name.group(1), name.group(2));
        if (!shown.equals(table) && !undoesChanges(shown)) {
          return false;
        }
      }
    }
    return !link.strings(
            "SELECT e.transactions FROM information_schema.tables t JOIN information_schema.engines e"
                + " USING (engine) WHERE table_schema = ? AND table_name = ?",
            table.schema(),
            table.name())
        .contains("NO");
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
    List<String> keys =
        link.strings(
            "SELECT column_name FROM information_schema.statistics WHERE table_schema = ?"
                + " AND table_name = ? AND index_name = 'PRIMARY' ORDER BY seq_in_index",
            table.schema(),
            table.name());
    return link.query(
        COLUMNS,
        row ->
            new Column(
                row.getString(1),
                type(row.getString(2)),
                keys.indexOf(row.getString(1)) + 1,
                upkeep(row.getString(3))),
        table.schema(),
        table.name());
  }

  @Override
  public boolean showsOtherTables(TableName table) throws SQLException {
    return !definition(table).isEmpty();
  }

  /** A view's query, in which each table has its schema; none for a table. */
  private List<String> definition(TableName table) throws SQLException {
    return link.strings(
        "SELECT view_definition FROM information_schema.views WHERE table_schema = ? AND table_name = ?",
        table.schema(),
        table.name());
  }

  /** The server refuses to compare a column with text that its character set lacks. */
  @Override
  public String mark(TableName table, Column column) throws SQLException {
    List<String> marks =
        link.query(
            "SELECT character_set_name, collation_name FROM information_schema.columns WHERE table_schema = ?"
                + " AND table_name = ? AND column_name = ? AND character_set_name <> 'utf8mb4'",
            row -> "CONVERT(? USING " + row.getString(1) + ") COLLATE " + row.getString(2),
            table.schema(),
            table.name(),
            column.name());
    return marks.isEmpty() ? "?" : marks.getFirst();
  }

  private static Column.Upkeep upkeep(String extra) {
    if (extra.matches("(?i).*(virtual|stored) generated.*")) {
      return Column.Upkeep.GENERATED;
    }
    return extra.matches("(?i).*on update.*") ? Column.Upkeep.STAMPED : Column.Upkeep.NONE;
  }

  @Override
  public List<Reference> references(TableName table) throws SQLException {
    return link.query(
        REFERENCES,
        row ->
            new Reference(
                new TableName(row.getString(1), row.getString(2)),
                row.getString(3),
                row.getBoolean(4)),
        table.schema(),
        table.name());
  }

  @Override
  ColumnType type(ResultSetMetaData result, int column) throws SQLException {
    String declaration = super.type(result, column).declaration();
    return type(
        declaration.equals("BIT") ? "BIT(" + result.getPrecision(column) + ")" : declaration);
  }

  private ColumnType type(String declaration) {
    ColumnType type = TypeNames.parse(name(), declaration, 0);
    String name = declaration.toLowerCase(Locale.ROOT);
    if (name.equals("tinyint(1)") || name.equals("bit(1)")) {
      return TypeNames.as(ValueKind.BOOLEAN, 0, type);
    }
    if (name.matches("bit\\(.*|geom.*|(multi)?(point|linestring|polygon)")) {
      return TypeNames.as(ValueKind.BINARY, 0, type);
    }
    return name.startsWith("timestamp") ? TypeNames.as(ValueKind.INSTANT, 0, type) : type;
  }

  /** A query's result does not say enough of a long text or an enum to declare it again. */
  @Override
  public boolean knows(ColumnType type) {
    return !type.declaration().matches("(?i)varchar|varbinary|enum|set|null");
  }

  /** A TIMESTAMP would end in 2038, so an instant is kept as a DATETIME in UTC. */
  @Override
  public String declare(ColumnType type) {
    int size = type.size();
    return switch (type.kind()) {
      case TEXT -> size > 0 && size <= LONGEST_VARCHAR ? "VARCHAR(" + size + ")" : "LONGTEXT";
      case PADDED_TEXT -> size > 0 && size <= LONGEST_CHAR ? "CHAR(" + size + ")" : "LONGTEXT";
      case INTEGER -> TypeNames.integer(type);
      case DECIMAL -> "DECIMAL" + TypeNames.digits(type, WIDEST_DECIMAL, MOST_DECIMALS);
      case FLOAT -> size == TypeNames.SINGLE_DIGITS ? "FLOAT" : "DOUBLE";
      case BINARY -> "LONGBLOB";
      case TIME -> "TIME" + TypeNames.fraction(type);
      case TIMESTAMP, INSTANT -> "DATETIME" + TypeNames.fraction(type);
      case UUID -> "CHAR(36)";
      case BOOLEAN, DATE, JSON -> type.kind().name();
      case OTHER, VARYING -> "LONGTEXT";
    };
  }

  @Override
  public long mostBytes(ColumnType type) {
    return switch (type.declaration()) {
      case "tinytext", "tinyblob" -> (1 << 8) - 1;
      case "text", "blob" -> (1 << 16) - 1;
      case "mediumtext", "mediumblob" -> (1 << 24) - 1;
      default -> super.mostBytes(type);
    };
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
