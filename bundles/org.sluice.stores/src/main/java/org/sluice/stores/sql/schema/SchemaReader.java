package org.sluice.stores.sql.schema;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.sql.dialect.Dialect;
import org.sluice.stores.sql.jdbc.Access;
import org.sluice.stores.sql.read.Cursor;
import org.sluice.stores.sql.session.Session;
import org.sluice.stores.sql.text.Lexicon;
import org.sluice.stores.value.ColumnNames;

/** Looks at one schema on a read-only connection. Whatever goes wrong is a {@link JobFailure}. */
public final class SchemaReader implements AutoCloseable {
  private static final Pattern BARE = Pattern.compile("-?\\d+(\\.\\d+)?|true|false");

  private final Session session;
  private final Schema schema;

  /** Takes the rows of a scan. */
  @FunctionalInterface
  public interface RowVisitor {
    /**
     * Says whether to go on.
     *
     * @param values as {@link Dialect#fetch} gives them
     */
    boolean visit(List<@Nullable Object> values);
  }

  /** Reads a schema of any letter case, or the connection's own if the name is empty. */
  public SchemaReader(Endpoint endpoint, String name) {
    Vendor vendor = Vendor.of(endpoint);
    session = Session.open(endpoint, Access.READ);
    try {
      schema = session.get(endpoint.label(), "read its schema", () -> read(vendor, find(name)));
    } catch (JobFailure failure) {
      session.abort();
      throw failure;
    }
  }

  public Schema schema() {
    return schema;
  }

  /**
   * The schema of a target that is to hold the copy, spelt as {@link Schema#name} is.
   *
   * @param wish empty for the target's own; on PostgreSQL the source's name takes the place of
   *     "public"
   */
  public String homeIn(Endpoint target, String wish) {
    if (Vendor.of(target) != schema.vendor()) {
      throw new JobFailure(
          target.label()
              + " is "
              + Vendor.of(target).title()
              + ", but a copy needs "
              + schema.vendor().title()
              + ", as its source has");
    }
    if (schema.vendor() == Vendor.SQLITE && !wish.isEmpty()) {
      throw new JobFailure(
          target.label() + ": a copy on SQLite goes to the connection's own file, not to a schema");
    }
    Session other =
        Session.open(target, schema.vendor() == Vendor.SQLITE ? Access.WRITE : Access.READ);
    try {
      return other.get(target.label(), "read", () -> home(other, wish));
    } finally {
      other.abort();
    }
  }

  /** Reads some columns of up to so many of a table's rows, in bounded memory. */
  public void scan(TableShape table, List<ColumnShape> columns, long most, RowVisitor visitor) {
    String sql =
        "SELECT "
            + schema.quoter().names(columns.stream().map(ColumnShape::name).toList())
            + " FROM "
            + schema.rowsOf(table)
            + " LIMIT "
            + most;
    session.run(
        table.name(),
        "read",
        () -> {
          try (PreparedStatement statement = session.link().prepare(sql)) {
            var cursor =
                new Cursor(
                    session.dialect(),
                    statement,
                    IntStream.rangeClosed(1, columns.size()).toArray(),
                    columns.stream().map(ColumnShape::type).toArray(ColumnType[]::new));
            var values = new ArrayList<@Nullable Object>();
            while (cursor.next(values) >= 0 && visitor.visit(values)) {
              values.clear();
            }
          }
        });
  }

  /** What the server has against a query, which is not run. */
  public Optional<String> objectionTo(String query) {
    try {
      attempt("EXPLAIN " + query);
      return Optional.empty();
    } catch (SQLException e) {
      return Optional.of(session.endpoint().redact(session.dialect().describe(e)));
    }
  }

  /**
   * Whether a check would accept some rows, whose values are spelt as a job reads them, in the
   * order of its columns.
   */
  public boolean accepts(TableShape table, Check check, List<List<@Nullable String>> rows) {
    List<ColumnShape> columns = check.columns().stream().map(table::column).toList();
    String values =
        rows.stream()
            .map(
                row ->
                    IntStream.range(0, columns.size())
                        .mapToObj(i -> value(columns.get(i), row.get(i)))
                        .collect(Collectors.joining(", ", "(", ")")))
            .collect(Collectors.joining(", "));
    String name = schema.quoter().name(table.name());
    try {
      return rows.isEmpty()
          || !attempt(
              "WITH %s (%s) AS (VALUES %s) SELECT 1 FROM %s WHERE NOT (%s) LIMIT 1"
                  .formatted(
                      name,
                      schema.quoter().names(check.columns()),
                      values,
                      name,
                      check.condition()));
    } catch (SQLException _) {

      return false;
    }
  }

  /** Ends the connection and what it is doing. Any thread may call it. */
  @Override
  public void close() {
    session.abort();
  }

  private String home(Session target, String wish) throws SQLException {
    boolean postgres = schema.vendor() == Vendor.POSTGRESQL;
    String own = target.dialect().searchPath().stream().findFirst().orElse("");
    String usual = postgres && (own.isEmpty() || own.equals("public")) ? schema.name() : own;
    String home = wish.isEmpty() ? usual : wish;
    if (home.isEmpty()) {
      throw new JobFailure(
          target.endpoint().label() + " has no default database; name one in its URL");
    }
    if (target.dialect().place(home).equals(session.dialect().place(find(schema.name())))) {
      throw new JobFailure(
          target.endpoint().label() + " leads to the source itself; a copy needs another place");
    }
    return postgres ? home : wish;
  }

  private String find(String name) throws SQLException {
    Dialect dialect = session.dialect();
    if (name.isEmpty()) {
      return dialect.searchPath().stream()
          .findFirst()
          .orElseThrow(
              () ->
                  new JobFailure(session.endpoint().label() + " has no default schema; name one"));
    }
    List<String> known = dialect.schemas();
    int index = ColumnNames.find(name, known);
    if (index == ColumnNames.NONE) {
      throw new JobFailure(
          session.endpoint().label()
              + " has no schema "
              + name
              + "; it has "
              + String.join(", ", known));
    }
    return known.get(index);
  }

  private Schema read(Vendor vendor, String name) throws SQLException {
    return switch (vendor) {
      case POSTGRESQL -> new PostgresCatalog(session.link(), name).read();
      case MARIADB -> new MariaCatalog(session.dialect(), name).read();
      case SQLITE -> new SqliteCatalog(session.dialect(), name).read();
    };
  }

  /** Whether a query gives rows. If it fails, the transaction goes on. */
  private boolean attempt(String query) throws SQLException {
    session.link().execute("SAVEPOINT attempt");
    try (Statement statement = session.link().statement();
        ResultSet result = statement.executeQuery(query)) {
      return result.next();
    } catch (SQLException e) {
      if (Session.isLoss(e) || session.link().connection().isClosed()) {
        throw session.failure(session.endpoint().label(), "read", e);
      }
      session.link().execute("ROLLBACK TO SAVEPOINT attempt");
      throw e;
    }
  }

  private String value(ColumnShape column, @Nullable String value) {
    boolean binary = column.content() == Content.BINARY;
    if (schema.vendor() == Vendor.POSTGRESQL) {
      String literal = value == null ? "NULL" : Lexicon.literal(binary ? "\\x" + value : value);
      return "CAST(" + literal + " AS " + column.declaration() + ")";
    }
    if (value == null) {
      return "NULL";
    }
    if (column.content() == Content.DATE && schema.vendor() == Vendor.MARIADB) {
      return "CAST("
          + Lexicon.literal(value)
          + (column.type().kind() == ValueKind.DATE ? " AS DATE)" : " AS DATETIME(6))");
    }
    boolean bare = column.content() != Content.TEXT && !binary && BARE.matcher(value).matches();
    return bare ? value : (binary ? "x" : "") + Lexicon.literal(value);
  }
}
