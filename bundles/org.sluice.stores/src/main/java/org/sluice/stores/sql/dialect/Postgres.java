package org.sluice.stores.sql.dialect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.OutputStream;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.postgresql.PGConnection;
import org.postgresql.copy.PGCopyOutputStream;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.sql.jdbc.Access;
import org.sluice.stores.sql.jdbc.Column;
import org.sluice.stores.sql.jdbc.Drivers;
import org.sluice.stores.sql.jdbc.Link;
import org.sluice.stores.sql.jdbc.TableName;
import org.sluice.stores.sql.text.Lexicon;

/** PostgreSQL. */
final class Postgres extends Dialect {
  /**
   * The driver would log a faulty URL with its password. A logger forgets its level unless held.
   */
  private static final Logger DRIVER_LOG = Logger.getLogger("org.postgresql");

  private static final int LONGEST_VARCHAR = 10_485_760;
  private static final int COPY_BUFFER = 1 << 16;

  /** Values travel as text, which the server reads as the column's type. */
  private static final Map<String, String> SETTINGS =
      Map.of(
          "ApplicationName", "Sluice",
          "binaryTransfer", "false",
          "stringtype", "unspecified",
          "logServerErrorDetail", "false",
          "loginTimeout", "20",
          "tcpKeepAlive", "true");

  /** A transaction idles while its job sorts, or while other steps run. */
  private static final String SESSION =
      """
      SET TIME ZONE 'UTC'; SET standard_conforming_strings = on; SET extra_float_digits = 3;
      SET idle_in_transaction_session_timeout = 0""";

  private static final String COLUMNS =
      """
      SELECT a.attname,
             CASE t.typtype WHEN 'd' THEN format_type(t.typbasetype, t.typtypmod)
                            ELSE format_type(a.atttypid, a.atttypmod) END,
             (SELECT array_position(conkey, a.attnum) FROM pg_constraint
              WHERE conrelid = a.attrelid AND contype = 'p'),
             a.attgenerated <> ''
      FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
      WHERE a.attrelid = ?::regclass AND a.attnum > 0 AND NOT a.attisdropped
      ORDER BY a.attnum""";

  private Postgres(Link link) {
    super("postgresql", link);
  }

  static Dialect open(Endpoint endpoint, Access access) throws SQLException {
    DRIVER_LOG.setLevel(Level.OFF);
    var link = new Link(Drivers.connect(new Driver(), endpoint.url(), endpoint, SETTINGS), "\"");
    link.execute(SESSION);
    link.connection().setReadOnly(access == Access.READ);
    return new Postgres(link);
  }

  @Override
  public Lexicon lexicon() {
    return Lexicon.POSTGRESQL;
  }

  @Override
  public void holdSnapshot() throws SQLException {
    link.connection().setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
  }

  @Override
  public boolean readersBlockWriters() {
    return false;
  }

  @Override
  public void checkDeferred() throws SQLException {
    link.execute("SET CONSTRAINTS ALL IMMEDIATE");
  }

  /** A statement's own cancel reaches neither a COPY nor a cursor. */
  @Override
  public void abort() throws SQLException {
    try {
      driver().cancelQuery();
    } finally {
      link.connection().abort(Runnable::run);
    }
  }

  @Override
  public String describe(SQLException failure) {
    String message = String.valueOf(failure.getMessage()).replaceFirst("^(ERROR|FATAL): ", "");
    boolean quotesValue = requireNonNullElse(failure.getSQLState(), "").startsWith("22");
    return quotesValue ? message.replaceFirst("(?s)\".*\"", "\"...\"") : message;
  }

  @Override
  public String place(String schema) throws SQLException {
    return link.strings("SELECT pg_postmaster_start_time() || ' ' || current_database()") + schema;
  }

  @Override
  public List<String> searchPath() throws SQLException {
    return link.strings("SELECT unnest(current_schemas(false))");
  }

  @Override
  public List<String> tables(String schema) throws SQLException {
    return link.strings(
        "SELECT relname FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace"
            + " WHERE nspname = ? AND relkind IN ('r', 'p', 'v', 'm', 'f')",
        schema);
  }

  @Override
  public List<Column> columns(TableName table) throws SQLException {
    return link.query(
        COLUMNS,
        row ->
            new Column(
                row.getString(1),
                type(row.getString(2)),
                row.getInt(3),
                row.getBoolean(4) ? Column.Upkeep.GENERATED : Column.Upkeep.NONE),
        link.quote(table));
  }

  /** A parent shows its heirs' rows, whose keys may repeat. Partitions have no such freedom. */
  @Override
  public boolean showsOtherTables(TableName table) throws SQLException {
    return !link.strings(
            "SELECT 1 FROM pg_class WHERE oid = ?::regclass AND (relkind IN ('v', 'f')"
                + " OR relkind = 'r' AND oid IN (SELECT inhparent FROM pg_inherits))",
            link.quote(table))
        .isEmpty();
  }

  /** The driver calls an integer with a sequence a serial. */
  @Override
  ColumnType type(ResultSetMetaData result, int column) throws SQLException {
    return type(
        super.type(result, column).declaration().replaceFirst("^(small|big)?serial$", "$1int"));
  }

  private ColumnType type(String declaration) {
    return TypeNames.parse(name(), declaration, TypeNames.MICROSECONDS);
  }

  @Override
  public boolean knows(ColumnType type) throws SQLException {
    return type.kind() != ValueKind.OTHER
        || !link.strings("SELECT to_regtype(?)", type.declaration()).contains("");
  }

  @Override
  public String declare(ColumnType type) {
    boolean sized = type.size() > 0 && type.size() <= LONGEST_VARCHAR;
    return switch (type.kind()) {
      case TEXT -> sized ? "VARCHAR(" + type.size() + ")" : "TEXT";
      case PADDED_TEXT -> sized ? "CHAR(" + type.size() + ")" : "TEXT";
      case INTEGER -> TypeNames.integer(type);
      case DECIMAL -> sized ? "NUMERIC" + TypeNames.digits(type, 1000, 0) : "NUMERIC";
      case FLOAT -> type.size() == TypeNames.SINGLE_DIGITS ? "REAL" : "DOUBLE PRECISION";
      case BINARY -> "BYTEA";
      case TIME, TIMESTAMP -> type.kind() + TypeNames.fraction(type);
      case INSTANT -> "TIMESTAMPTZ" + TypeNames.fraction(type);
      case BOOLEAN, DATE, UUID, JSON -> type.kind().name();
      case OTHER, VARYING -> "TEXT";
    };
  }

  @Override
  public boolean holdsNulCharacter() {
    return false;
  }

  @Override
  public @Nullable Object fetch(ResultSet row, int column, ColumnType type) throws SQLException {
    return row.getBytes(column);
  }

  /** Unlike a cursor's fetches, it is one statement for as long as the job takes to read. */
  @Override
  public Optional<Export> export(String query) throws SQLException {
    link.execute("SET LOCAL statement_timeout = 0; SET LOCAL bytea_output = 'hex'");
    return Optional.of(
        driver().getCopyAPI().copyOut("COPY (" + query + ") TO STDOUT")::readFromCopy);
  }

  /** A whole number is typed, so that one past its column's range is just unequal. */
  @Override
  public Object parameter(ValueKind kind, String value) {
    return kind == ValueKind.INTEGER || kind == ValueKind.BINARY
        ? super.parameter(kind, value)
        : value;
  }

  /** COPY would pass over a view's or a table's rules, and is refused under row security. */
  @Override
  public Optional<Copy> copy(TableName table) throws SQLException {
    List<String> obstacles =
        link.strings(
            "SELECT 1 FROM pg_class WHERE oid = ?::regclass AND (relhasrules OR relrowsecurity)",
            link.quote(table));
    return obstacles.isEmpty() ? Optional.of(this::startCopy) : Optional.empty();
  }

  @Override
  public Optional<Staging> staging() {
    return Optional.of(
        Staging.withUpdateFrom(
            List.of(
                "CREATE TEMPORARY TABLE %s ON COMMIT DROP AS %s", "ALTER TABLE %s ADD n BIGSERIAL"),
            "n",
            List.of("ANALYZE %s")));
  }

  /** The server would cut a long name, and no later statement would find it. */
  @Override
  public void checkNames(TableName table, List<String> columns) throws SQLException {
    int most = metadata().getMaxColumnNameLength();
    for (String name : Stream.concat(Stream.of(table.name()), columns.stream()).toList()) {
      if (name.getBytes(UTF_8).length > most) {
        throw new SQLException(
            "the name " + name + " is past PostgreSQL's limit of " + most + " bytes");
      }
    }
  }

  private OutputStream startCopy(String table, String columns) throws SQLException {
    return new PGCopyOutputStream(
        driver(), "COPY " + table + " (" + columns + ") FROM STDIN", COPY_BUFFER);
  }

  private PGConnection driver() throws SQLException {
    return link.connection().unwrap(PGConnection.class);
  }
}
