package org.sluice.stores.sql.schema;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.sql.dialect.Dialect;
import org.sluice.stores.sql.dialect.TypeNames;
import org.sluice.stores.sql.jdbc.Column;
import org.sluice.stores.sql.jdbc.Link;
import org.sluice.stores.sql.jdbc.TableName;
import org.sluice.stores.sql.text.Lexicon;
import org.sluice.stores.sql.text.Token;

/** Reads a database of MariaDB, mostly from the statements that the server prints for it. */
final class MariaCatalog {
  private static final Quoter QUOTER = new Quoter(Vendor.MARIADB, Set.of());
  private static final Lexicon LEXICON = Lexicon.MARIADB;
  private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(.)|''");

  /** The other options could lead to the source's own files, or to another server. */
  private static final Pattern KEPT_OPTION =
      Pattern.compile(
          "\\b(DEFAULT CHARSET|COLLATE|ROW_FORMAT(?!=PAGE|=FIXED))=\\w+|WITH SYSTEM VERSIONING");

  private static final String OMISSIONS =
      """
      SELECT CONCAT('trigger ', trigger_name) FROM information_schema.triggers WHERE trigger_schema = DATABASE()
      UNION ALL SELECT CONCAT(LOWER(routine_type), ' ', routine_name) FROM information_schema.routines
        WHERE routine_schema = DATABASE()
      UNION ALL SELECT CONCAT('event ', event_name) FROM information_schema.events WHERE event_schema = DATABASE()
      UNION ALL SELECT CONCAT('the history of table ', table_name) FROM information_schema.tables
        WHERE table_schema = DATABASE() AND table_type = 'SYSTEM VERSIONED'
      UNION ALL SELECT CONCAT('the engine of table ', table_name, ', ', engine, ': its copy has InnoDB')
        FROM information_schema.tables WHERE table_schema = DATABASE() AND engine <> 'InnoDB'
      UNION ALL SELECT 'grants, and the comments of tables'""";

  private final Dialect dialect;
  private final Link link;
  private final String schema;
  private final boolean own;
  private final List<ForeignKey> foreignKeys = new ArrayList<>();
  private final List<Definition> definitions = new ArrayList<>();
  private final List<String> omissions = new ArrayList<>();

  private record Traits(boolean nullable, ColumnShape.Equality equality) {}

  /**
   * The connection's own database goes unnamed, so that the connection may later lead to another.
   */
  MariaCatalog(Dialect dialect, String schema) throws SQLException {
    this.own = dialect.searchPath().contains(schema);
    this.dialect = dialect;
    this.link = dialect.link();
    this.schema = schema;
  }

  Schema read() throws SQLException {
    link.execute("USE " + QUOTER.name(schema));
    link.execute("SET sql_mode = 'NO_BACKSLASH_ESCAPES', sql_quote_show_create = 1");
    omissions.addAll(link.strings(OMISSIONS));
    var counters = new ArrayList<Counter>();
    for (String name : named("'SEQUENCE'")) {
      String sql = shown("SEQUENCE", name).replaceFirst("(?s) ENGINE=\\w+( COMMENT=.*)?$", "");
      definitions.add(new Definition(Definition.Kind.SEQUENCE, name, "", sql, false));
      counters.add(new Counter(name, true, "", ""));
    }
    var tables = new ArrayList<TableShape>();
    List<String> names = named("'BASE TABLE', 'SYSTEM VERSIONED'");
    for (String name : names) {
      var create = new CreateTable(unqualified(shown("TABLE", name)), LEXICON);
      tables.add(table(name, create));
      define(name, create, names);
    }
    definitions.sort(Comparator.comparing(Definition::kind));
    List<String> foreign = addViews();
    return new Schema(
            QUOTER,
            own ? "" : schema,
            tables,
            foreignKeys,
            definitions,
            counters,
            inventory(),
            omissions,
            Set.of())
        .without(
            each -> each.kind().isView() && foreign.contains(each.name()),
            "which needs a routine or another database");
  }

  private List<String> named(String types) throws SQLException {
    return link.strings(
        "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE() AND table_type IN ("
            + types
            + ") ORDER BY table_name");
  }

  private Inventory inventory() throws SQLException {
    return Inventory.take(
        link,
        """
        SELECT table_name, column_name, column_type FROM information_schema.columns
        WHERE table_schema = %1$s AND table_name NOT IN (
          SELECT table_name FROM information_schema.tables
          WHERE table_schema = %1$s AND table_type IN ('VIEW', 'SEQUENCE'))
        ORDER BY table_name, ordinal_position"""
            .formatted(own ? "DATABASE()" : Lexicon.literal(schema)));
  }

  /** A statement that the server prints, with its strings as Sluice's sessions read them. */
  private String shown(String what, String name) throws SQLException {
    String sql =
        link.query("SHOW CREATE " + what + " " + QUOTER.name(name), row -> row.getString(2))
            .getFirst();
    var respelt = new StringBuilder(sql);
    for (Token token : Lexicon.MARIADB_DEFINITION.tokens(sql).reversed()) {
      if (token.kind() == Token.Kind.STRING) {
        String inner = token.text().substring(1, token.text().length() - 1);
        String value =
            ESCAPE
                .matcher(inner)
                .replaceAll(escape -> Matcher.quoteReplacement(unescaped(escape.group(1))));
        respelt.replace(token.start(), token.end(), Lexicon.literal(value));
      }
    }
    return respelt.toString();
  }

  private static String unescaped(@Nullable String letter) {
    return switch (requireNonNullElse(letter, "'")) {
      case "n" -> "\n";
      case "r" -> "\r";
      case "0" -> "\0";
      case "Z" -> "\032";
      case String itself -> itself;
    };
  }

  /** A default names its sequence with the database, and would go on drawing from the source's. */
  private String unqualified(String sql) {
    List<Token> tokens = LEXICON.tokens(sql);
    var plain = new StringBuilder(sql);
    for (int i = tokens.size() - 2; i >= 0; i--) {
      if (tokens.get(i).text().equals(QUOTER.name(schema)) && tokens.get(i + 1).is(".")) {
        plain.delete(tokens.get(i).start(), tokens.get(i + 1).end());
      }
    }
    return plain.toString();
  }

  private TableShape table(String name, CreateTable create) throws SQLException {
    Map<String, Traits> traits =
        link
            .query(
                "SELECT column_name, is_nullable = 'YES', coalesce(collation_name, '') FROM information_schema.columns"
                    + " WHERE table_schema = DATABASE() AND table_name = ?",
                row ->
                    Map.entry(
                        row.getString(1),
                        new Traits(row.getBoolean(2), equality(row.getString(3)))),
                name)
            .stream()
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    List<Column> plain = dialect.columns(new TableName(schema, name));
    List<Check> checks = create.checks(Column.names(plain));
    var columns = new ArrayList<ColumnShape>();
    for (Column column : plain) {
      Traits more = requireNonNull(traits.get(column.name()));
      boolean json =
          checks.stream()
              .anyMatch(
                  check ->
                      check.condition().equals("json_valid(" + QUOTER.name(column.name()) + ")"));
      // The start and the end of a row's version have no formula.
      String formula =
          column.upkeep() == Column.Upkeep.GENERATED
              ? "(" + create.formula(column.name()) + ")"
              : "";
      columns.add(
          new ColumnShape(
              column.name(),
              column.type(),
              column.type().declaration(),
              json ? Content.JSON : content(column.type()),
              more.nullable(),
              formula,
              more.equality()));
    }
    List<String> unique =
        link.strings(
            "SELECT column_name FROM information_schema.statistics WHERE table_schema = DATABASE() AND table_name = ? AND NOT non_unique",
            name);
    return new TableShape(name, columns, Set.copyOf(unique), checks, false);
  }

  /** Nearly every collation ignores final blanks. */
  private static ColumnShape.Equality equality(String collation) {
    if (collation.isEmpty()) {
      return ColumnShape.Equality.EXACT;
    }
    return collation.endsWith("_ci") ? ColumnShape.Equality.CASELESS : ColumnShape.Equality.LOOSE;
  }

  private static Content content(ColumnType type) {
    return switch (type.declaration().replaceFirst("(?s)\\(.*", "")) {
      case "enum", "set", "year", "bit" -> Content.PLAIN;
      case "inet4", "inet6" -> Content.NETWORK_ADDRESS;
      default ->
          type.kind() == ValueKind.BINARY && !TypeNames.isBinary(type)
              ? Content.OPAQUE
              : Content.of(type.kind());
    };
  }

  /** The foreign keys are taken out, as they are added once the rows are there. */
  private void define(String name, CreateTable create, List<String> tables) {
    var items = new StringJoiner(",\n  ", "(\n  ", "\n) ENGINE=InnoDB");
    for (List<Token> item : create.items()) {
      if (item.getFirst().is("CONSTRAINT") && item.get(2).is("FOREIGN")) {
        addForeignKey(name, item, create, tables);
      } else {
        items.add(create.text(item));
      }
    }
    List<Token> options = create.options();
    int partitions = CreateTable.find(options, "PARTITION", 0);
    String stated =
        options.subList(0, partitions).stream()
            .filter(token -> token.kind() != Token.Kind.STRING)
            .map(Token::text)
            .collect(Collectors.joining(" "))
            .replace(" = ", "=");
    String kept =
        KEPT_OPTION
            .matcher(stated)
            .results()
            .map(option -> " " + option.group())
            .collect(Collectors.joining());
    String partitioning =
        create
            .text(options.subList(partitions, options.size()))
            .replaceAll(" ENGINE = \\w+| (DATA|INDEX) DIRECTORY = '[^']*'", "");
    String sql =
        "CREATE TABLE "
            + QUOTER.name(name)
            + " "
            + items
            + kept
            + (partitioning.isEmpty() ? "" : "\n" + partitioning);
    definitions.add(new Definition(Definition.Kind.TABLE, name, "", sql, false));
  }

  private void addForeignKey(
      String table, List<Token> item, CreateTable create, List<String> tables) {
    int references = CreateTable.find(item, "REFERENCES", 0);
    String parent = item.get(references + 1).content();
    var definition =
        new Definition(
            Definition.Kind.FOREIGN_KEY,
            item.get(1).content(),
            table,
            create.text(item.subList(2, item.size())),
            true);
    if (item.get(references + 2).is(".") || !tables.contains(parent)) {
      omissions.add(definition.label() + ", which leads out of the database");
    } else {
      definitions.add(definition);
      foreignKeys.add(
          new ForeignKey(
              table,
              CreateTable.namesAfter(item, 0),
              parent,
              CreateTable.namesAfter(item, references)));
    }
  }

  /**
   * Returns the names of those that reach beyond the copy. The server prints such a view with the
   * names of its databases, so that its copy would show the source's rows.
   */
  private List<String> addViews() throws SQLException {
    List<String> routines =
        link.strings(
            "SELECT routine_name FROM information_schema.routines WHERE routine_schema = DATABASE()");
    var views = new ArrayList<Definition>();
    var foreign = new ArrayList<String>();
    for (String name : named("'VIEW'")) {
      String sql = shown("VIEW", name);
      List<Token> tokens = LEXICON.tokens(sql);
      int view = CreateTable.find(tokens, "VIEW", 0);
      views.add(
          new Definition(
              Definition.Kind.VIEW,
              name,
              "",
              "CREATE OR REPLACE " + sql.substring(tokens.get(view).start()),
              true));
      if (namesDatabase(tokens) || !LEXICON.mentioned(sql, routines).isEmpty()) {
        foreign.add(name);
      }
    }
    definitions.addAll(Dependencies.ofViews(views, LEXICON));
    return foreign;
  }

  /** Whether a table, a sequence or a function has a database before it. */
  private static boolean namesDatabase(List<Token> tokens) {
    String outline =
        tokens.stream()
            .map(
                token ->
                    token.kind() == Token.Kind.QUOTED_NAME
                        ? "N"
                        : token.kind() == Token.Kind.STRING
                            ? "S"
                            : token.text().toLowerCase(Locale.ROOT))
            .collect(Collectors.joining(" "));
    return Pattern.compile("N \\. N [.(]|(from|join|nextval|lastval)( \\()* N \\.")
        .matcher(outline)
        .find();
  }
}
