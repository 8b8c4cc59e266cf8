package org.sluice.stores.sql.dialect;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.sql.jdbc.Access;
import org.sluice.stores.sql.jdbc.Column;
import org.sluice.stores.sql.jdbc.Link;
import org.sluice.stores.sql.jdbc.Reference;
import org.sluice.stores.sql.jdbc.TableName;
import org.sluice.stores.sql.text.Lexicon;

/** SQLite, whose columns hold values of any kind, whatever they declare. */
final class Sqlite extends Dialect {
  /**
   * A number with more digits than a double keeps is safe only in a column that SQLite takes for
   * text.
   */
  private static final String EXACT_DECIMAL = "DECIMAL_TEXT";

  private static final int DOUBLE_DIGITS = 15;
  private static final Pattern WHOLE = Pattern.compile("-?\\d{1,19}");
  private static final Pattern REAL = Pattern.compile("-?(\\d+(\\.\\d*)?|Infinity)");

  private final SqliteFiles files;
  private @Nullable Boolean utf8;

  private Sqlite(Link link, SqliteFiles files) {
    super("sqlite", link);
    this.files = files;
  }

  static Dialect open(Endpoint endpoint, Access access) throws SQLException {
    var files = new SqliteFiles(endpoint);
    return new Sqlite(files.open(access), files);
  }

  /** A boolean as a server without that type keeps it. Any other value stays as it is. */
  static Object truth(String value) {
    return value.equals("true") ? (Object) 1L : value.equals("false") ? (Object) 0L : value;
  }

  @Override
  public Lexicon lexicon() {
    return Lexicon.SQLITE;
  }

  @Override
  public String identity() {
    return files.toString();
  }

  /** The driver's {@code commit} would lock the file again for a next transaction. */
  @Override
  public void commit() throws SQLException {
    link.connection().setAutoCommit(true);
  }

  @Override
  public void abort() throws SQLException {
    link.cancel();
    link.connection().close();
    files.deleteUnused();
  }

  @Override
  public String describe(SQLException failure) {
    return SqliteFiles.reason(failure);
  }

  @Override
  public String place(String schema) {
    return files.place(schema);
  }

  @Override
  public List<String> schemas() {
    return files.schemas();
  }

  @Override
  public String canonical(String schema) {
    return files.canonical(schema);
  }

  @Override
  public List<String> searchPath() {
    return List.of(SqliteFiles.MAIN);
  }

  @Override
  public List<String> tables(String schema) throws SQLException {
    return link.strings(
        "SELECT name FROM pragma_table_list WHERE schema = ? AND name NOT LIKE 'sqlite^_%' ESCAPE '^'",
        schema);
  }

  @Override
  public List<Column> columns(TableName table) throws SQLException {
    return link.query(
        "SELECT name, type, pk, hidden FROM pragma_table_xinfo(?, ?) WHERE hidden <> 1",
        row ->
            new Column(
                row.getString(1),
                type(row.getString(2)),
                row.getInt(3),
                row.getInt(4) == 0 ? Column.Upkeep.NONE : Column.Upkeep.GENERATED),
        table.name(),
        table.schema());
  }

  @Override
  public List<Reference> references(TableName table) throws SQLException {
    return link.query(
        """
        SELECT t.name, k."from", k.on_delete NOT IN ('RESTRICT', 'NO ACTION')
        FROM pragma_table_list t, pragma_foreign_key_list(t.name, t.schema) k
        WHERE t.schema = ? AND k."table" = ? COLLATE NOCASE""",
        row ->
            new Reference(
                new TableName(table.schema(), row.getString(1)),
                row.getString(2),
                row.getBoolean(3)),
        table.schema(),
        table.name());
  }

  /** The driver calls a column without a declaration NUMERIC, and gives parameters apart. */
  @Override
  ColumnType type(ResultSetMetaData result, int column) throws SQLException {
    String name = result.getColumnTypeName(column);
    String parameters = parameters(result, column);
    return type(name.equals("NUMERIC") && parameters.isEmpty() ? "" : name + parameters);
  }

  private static String parameters(ResultSetMetaData result, int column) throws SQLException {
    try {
      int size = result.getPrecision(column);
      int scale = result.getScale(column);
      return size == 0 ? "" : "(" + size + (scale == 0 ? "" : "," + scale) + ")";
    } catch (NumberFormatException _) {
      // SQLite allows any number there and ignores it, but the driver expects an int.
      return "";
    }
  }

  /** Follows SQLite's rules of affinity, and within those the usual meaning of a name. */
  private ColumnType type(String declaration) {
    String name = declaration.toUpperCase(Locale.ROOT);
    ColumnType usual = TypeNames.parse(name(), declaration, TypeNames.MICROSECONDS);
    if (name.contains("INT")) {
      return TypeNames.as(ValueKind.INTEGER, TypeNames.BIGINT_DIGITS, usual);
    }
    if (name.startsWith(EXACT_DECIMAL)) {
      ColumnType decimal = TypeNames.parse(name(), name.replace(EXACT_DECIMAL, "DECIMAL"), 0);
      return TypeNames.as(ValueKind.DECIMAL, decimal.size(), usual);
    }
    if (name.matches(".*(CHAR|CLOB|TEXT).*")) {
      return usual.kind() == ValueKind.OTHER ? TypeNames.as(ValueKind.TEXT, 0, usual) : usual;
    }
    if (name.matches(".*(REAL|FLOA|DOUB).*")) {
      return TypeNames.as(ValueKind.FLOAT, 0, usual);
    }
    boolean anything = usual.kind() == ValueKind.OTHER || usual.kind() == ValueKind.BINARY;
    return anything ? TypeNames.as(ValueKind.VARYING, 0, usual) : usual;
  }

  @Override
  public String declare(ColumnType type) {
    int size = type.size();
    return switch (type.kind()) {
      case TEXT, PADDED_TEXT ->
          size == 0 ? "TEXT" : (type.kind() == ValueKind.TEXT ? "VARCHAR(" : "CHAR(") + size + ")";
      case INTEGER -> size > TypeNames.BIGINT_DIGITS ? decimal(type) : "INTEGER";
      case DECIMAL -> decimal(type);
      case FLOAT -> "REAL";
      case BINARY -> "BLOB";
      case INSTANT -> "TIMESTAMPTZ";
      case BOOLEAN, DATE, TIME, TIMESTAMP, UUID -> type.kind().name();
      case JSON, OTHER, VARYING -> "TEXT";
    };
  }

  private static String decimal(ColumnType type) {
    boolean unlimitedElsewhere = type.size() == 0 && !type.dialect().isEmpty();
    return (type.size() > DOUBLE_DIGITS || unlimitedElsewhere ? EXACT_DECIMAL : "NUMERIC")
        + (type.size() == 0 ? "" : TypeNames.digits(type, Integer.MAX_VALUE, 0));
  }

  @Override
  public ValueKind storage(ColumnType type) {
    return type.declaration().toUpperCase(Locale.ROOT).startsWith(EXACT_DECIMAL)
        ? ValueKind.TEXT
        : type.kind();
  }

  @Override
  public boolean makesNumbers(ColumnType type) {
    return !type.declaration().matches("(?is)|ANY|(?!.*INT).*(CHAR|CLOB|TEXT|BLOB).*");
  }

  @Override
  public boolean enforcesTypes() {
    return false;
  }

  @Override
  public @Nullable Object fetch(ResultSet row, int column, ColumnType type) throws SQLException {
    boolean text = type.kind() == ValueKind.TEXT || type.kind() == ValueKind.PADDED_TEXT;
    if (!text) {
      return row.getObject(column);
    }
    if (isUtf8()) {
      return row.getBytes(column);
    }
    String value = row.getString(column);
    return value == null ? null : value.getBytes(UTF_8);
  }

  /**
   * A text's bytes are in its file's encoding, which may be UTF-16. All attached files have the
   * same.
   */
  private boolean isUtf8() throws SQLException {
    if (utf8 == null) {
      // Not through the link, which would no longer cancel the statement that is being read.
      try (Statement statement = link.connection().createStatement()) {
        utf8 =
            Link.all(statement.executeQuery("PRAGMA encoding"), row -> row.getString(1))
                .contains("UTF-8");
      }
    }
    return utf8;
  }

  @Override
  public Object parameter(ValueKind kind, String value) {
    return switch (kind) {
      case INTEGER, DECIMAL -> isLong(value) ? Long.valueOf(value) : real(value);
      case FLOAT -> real(value);
      case BOOLEAN -> truth(value);
      case BINARY -> super.parameter(kind, value);
      case TEXT, PADDED_TEXT, DATE, TIME, TIMESTAMP, INSTANT, UUID, JSON, OTHER, VARYING -> value;
    };
  }

  private static boolean isLong(String value) {
    return WHOLE.matcher(value).matches()
        && (value.length() <= Numbers.SMALL_DIGITS
            || new BigInteger(value).bitLength() < Long.SIZE);
  }

  private static Object real(String value) {
    return REAL.matcher(value).matches() ? Double.valueOf(value) : value;
  }

  /** Numbers as text, and timestamps, have many spellings. */
  @Override
  public Optional<String> comparable(Column column) {
    String name = link.quote(column.name());
    return switch (storage(column.type())) {
      case TEXT -> Optional.of(name).filter(_ -> column.type().kind() == ValueKind.TEXT);
      case INTEGER, DECIMAL -> Optional.of(name);
      case PADDED_TEXT -> Optional.of(name + " COLLATE RTRIM");
      case DATE -> Optional.of("substr(" + name + ", 1, 10)");
      case FLOAT, BOOLEAN, BINARY, TIME, TIMESTAMP, INSTANT, UUID, JSON, OTHER, VARYING ->
          Optional.empty();
    };
  }

  @Override
  public Optional<Staging> staging() {
    return Optional.of(
        Staging.withUpdateFrom(List.of("CREATE TEMPORARY TABLE %s AS %s"), "rowid", List.of()));
  }

  @Override
  public void create(TableName table, String columns) throws SQLException {
    files.attachNew(link, table.schema());
    super.create(table, columns);
  }

  @Override
  public boolean showsOtherTables(TableName table) throws SQLException {
    return link.strings(
            "SELECT type FROM "
                + link.quote(new TableName(table.schema(), "sqlite_schema"))
                + " WHERE name = ?",
            table.name())
        .contains("view");
  }
}
