package org.sluice.stores.sql.schema;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.store.ColumnType;
import org.sluice.stores.sql.dialect.Dialect;
import org.sluice.stores.sql.dialect.TypeNames;
import org.sluice.stores.sql.jdbc.Column;
import org.sluice.stores.sql.jdbc.Link;
import org.sluice.stores.sql.jdbc.TableName;
import org.sluice.stores.sql.text.Lexicon;

/** Reads a schema of SQLite, which keeps each statement as it was written. */
final class SqliteCatalog {
  private static final Quoter QUOTER = new Quoter(Vendor.SQLITE, Set.of());

  private final Dialect dialect;
  private final Link link;
  private final String schema;
  private final List<String> omissions = new ArrayList<>();

  private record Entry(String type, String name, String table, String sql) {}

  private record Reference(int id, String parent, String column, @Nullable String parentColumn) {}

  SqliteCatalog(Dialect dialect, String schema) {
    this.dialect = dialect;
    this.link = dialect.link();
    this.schema = schema;
  }

  Schema read() throws SQLException {
    List<String> names = tablesOfType("table");
    List<String> virtual = tablesOfType("virtual");
    List<Entry> entries =
        link.query(
            "SELECT type, name, tbl_name, sql FROM "
                + QUOTER.name(schema, "sqlite_schema")
                + " WHERE sql IS NOT NULL ORDER BY name",
            row ->
                new Entry(row.getString(1), row.getString(2), row.getString(3), row.getString(4)));
    var tables = new ArrayList<TableShape>();
    var definitions = new ArrayList<Definition>();
    var views = new ArrayList<Definition>();
    for (Entry entry : entries) {
      String sql = Lexicon.SQLITE.oneLine(entry.sql());
      if (entry.type().equals("trigger") || virtual.contains(entry.name())) {
        omissions.add(
            (entry.type().equals("trigger") ? "trigger " : "virtual table ") + entry.name());
      } else if (entry.type().equals("view")) {
        views.add(new Definition(Definition.Kind.VIEW, entry.name(), "", sql, true));
      } else if (entry.type().equals("index") && names.contains(entry.table())) {
        definitions.add(
            new Definition(Definition.Kind.INDEX, entry.name(), entry.table(), sql, true));
      } else if (names.contains(entry.name())) {
        var create = new CreateTable(entry.sql(), Lexicon.SQLITE);
        tables.add(table(entry.name(), create, entries));
        definitions.add(
            new Definition(
                Definition.Kind.TABLE, entry.name(), "", tidied(entry.name(), create), false));
      }
    }
    definitions.sort(Comparator.comparing(Definition::kind));
    definitions.addAll(Dependencies.ofViews(views, Lexicon.SQLITE));
    definitions.addAll(userVersion());
    return new Schema(
            QUOTER,
            schema.equals("main") ? "" : schema,
            tables,
            foreignKeys(tables),
            definitions,
            List.of(),
            inventory(),
            omissions,
            unsound(names))
        .without(
            each -> !Lexicon.SQLITE.mentioned(each.sql(), virtual).isEmpty(),
            "which needs a virtual table");
  }

  /** Applications keep their schema's version there, if it is not 0. */
  private List<Definition> userVersion() throws SQLException {
    return link.strings("PRAGMA " + QUOTER.name(schema) + ".user_version").stream()
        .filter(version -> !version.equals("0"))
        .map(
            version ->
                new Definition(
                    Definition.Kind.SETTING,
                    "user_version",
                    "",
                    "PRAGMA user_version = " + version,
                    true))
        .toList();
  }

  private List<String> tablesOfType(String type) throws SQLException {
    return link.strings(
        "SELECT name FROM pragma_table_list t WHERE " + ownTables() + " AND type = ?", type);
  }

  private String ownTables() {
    return "schema = %s AND t.type IN ('table', 'virtual') AND t.name NOT LIKE 'sqlite^_%%' ESCAPE '^'"
        .formatted(Lexicon.literal(schema));
  }

  /** A virtual table's columns are unknown where its module is not loaded. */
  private Inventory inventory() throws SQLException {
    return Inventory.take(
        link,
        """
        SELECT t.name, coalesce(c.name, ''), coalesce(c.type, '')
        FROM pragma_table_list t
        LEFT JOIN pragma_table_xinfo(CASE t.type WHEN 'table' THEN t.name END, t.schema) c
        WHERE t.%s
        ORDER BY t.name, c.cid"""
            .formatted(ownTables()));
  }

  private static String tidied(String name, CreateTable create) {
    return create.items().stream()
        .map(create::text)
        .collect(
            Collectors.joining(
                ",\n  ",
                "CREATE TABLE " + QUOTER.name(name) + " (\n  ",
                ("\n) " + create.text(create.options())).stripTrailing()));
  }

  private TableShape table(String name, CreateTable create, List<Entry> entries)
      throws SQLException {
    List<Column> plain = dialect.columns(new TableName(schema, name));
    List<String> names = Column.names(plain);
    List<String> required =
        link.strings(
            "SELECT name FROM pragma_table_xinfo(?, ?) WHERE \"notnull\" OR pk", name, schema);
    String indexed =
        "SELECT c.name FROM pragma_index_list(?1, ?2) i, pragma_index_xinfo(i.name, ?2) c WHERE i.\"unique\" AND c.key";
    Map<String, ColumnShape.Equality> equalities = new HashMap<>();
    link.strings(indexed + " AND upper(c.coll) <> 'BINARY'", name, schema)
        .forEach(column -> equalities.put(column, ColumnShape.Equality.LOOSE));
    link.strings(indexed + " AND upper(c.coll) = 'NOCASE'", name, schema)
        .forEach(column -> equalities.put(column, ColumnShape.Equality.CASELESS));
    var unique = new HashSet<>(link.strings(indexed, name, schema));
    plain.stream().filter(column -> column.key() > 0).forEach(column -> unique.add(column.name()));
    entries.stream()
        .filter(entry -> entry.table().equals(name) && entry.sql().startsWith("CREATE UNIQUE"))
        .forEach(index -> unique.addAll(Lexicon.SQLITE.mentioned(index.sql(), names)));
    List<ColumnShape> columns =
        plain.stream()
            .map(
                column ->
                    new ColumnShape(
                        column.name(),
                        column.type(),
                        column.type().declaration(),
                        content(column.type()),
                        !required.contains(column.name()),
                        create.formula(column.name()),
                        equalities.getOrDefault(column.name(), ColumnShape.Equality.EXACT)))
            .toList();
    return new TableShape(name, columns, unique, create.checks(names), false);
  }

  private static Content content(ColumnType type) {
    if (type.declaration().equalsIgnoreCase("xml")) {
      return Content.XML;
    }
    return TypeNames.isBinary(type) ? Content.BINARY : Content.of(type.kind());
  }

  private List<ForeignKey> foreignKeys(List<TableShape> tables) throws SQLException {
    var keys = new ArrayList<ForeignKey>();
    for (TableShape table : tables) {
      Map<Integer, List<Reference>> byKey =
          link
              .query(
                  "SELECT id, \"table\", \"from\", \"to\" FROM pragma_foreign_key_list(?, ?) ORDER BY id, seq",
                  row ->
                      new Reference(
                          row.getInt(1), row.getString(2), row.getString(3), row.getString(4)),
                  table.name(),
                  schema)
              .stream()
              .collect(Collectors.groupingBy(Reference::id, TreeMap::new, Collectors.toList()));
      for (List<Reference> parts : byKey.values()) {
        for (TableShape parent : tables) {
          if (parent.name().equalsIgnoreCase(parts.getFirst().parent())) {
            resolve(table, parts, parent).ifPresent(keys::add);
          }
        }
      }
    }
    return keys;
  }

  /**
   * A key may leave out its parent's columns, spell them in another case, or name ones that do not
   * exist.
   */
  private Optional<ForeignKey> resolve(TableShape table, List<Reference> parts, TableShape parent)
      throws SQLException {
    List<String> parentColumns =
        parts.getFirst().parentColumn() == null
            ? link.strings(
                "SELECT name FROM pragma_table_info(?, ?) WHERE pk ORDER BY pk",
                parent.name(),
                schema)
            : parts.stream()
                .flatMap(
                    part ->
                        parent.columns().stream()
                            .map(ColumnShape::name)
                            .filter(name -> name.equalsIgnoreCase(part.parentColumn())))
                .toList();
    return parentColumns.size() == parts.size()
        ? Optional.of(
            new ForeignKey(
                table.name(),
                parts.stream().map(Reference::column).toList(),
                parent.name(),
                parentColumns))
        : Optional.empty();
  }

  private Set<String> unsound(List<String> tables) {
    var unsound = new HashSet<String>();
    for (String table : tables) {
      try {
        unsound.addAll(
            link.strings("SELECT ?1 FROM pragma_foreign_key_check(?1, ?2) LIMIT 1", table, schema));
      } catch (SQLException _) {
        // One of its keys refers to columns that are not unique, and can never be checked.
        unsound.add(table);
      }
    }
    return unsound;
  }
}
