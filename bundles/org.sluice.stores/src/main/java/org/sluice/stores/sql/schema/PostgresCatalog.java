package org.sluice.stores.sql.schema;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluice.engine.store.ColumnType;
import org.sluice.stores.sql.dialect.TypeNames;
import org.sluice.stores.sql.jdbc.Link;
import org.sluice.stores.sql.text.Lexicon;

/**
 * Reads a schema of PostgreSQL: here its tables, and in {@link PostgresDefinitions} its statements.
 */
final class PostgresCatalog {
  /** Stands for the schema in a query. */
  static final String HERE = "(SELECT oid FROM pg_namespace WHERE nspname = current_schema())";

  /** The tables of the schema, each with itself and its partitions as members. */
  static final String FAMILIES =
      """
      family AS (
        SELECT t.oid AS head, t.relname AS name, m.oid AS member
        FROM pg_class m JOIN pg_class t ON t.oid = coalesce(pg_partition_root(m.oid), m.oid)
        WHERE t.relnamespace = %s AND t.relkind IN ('r', 'p') AND m.relkind IN ('r', 'p')
          AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = t.oid AND deptype = 'e'))
      """
          .formatted(HERE);

  private static final String TABLES =
      "WITH "
          + FAMILIES
          + """
      SELECT name, relkind = 'r' AND head IN (SELECT inhparent FROM pg_inherits)
      FROM family JOIN pg_class ON oid = head WHERE member = head ORDER BY name""";

  /** Follows each column's domains down to their base. */
  private static final String COLUMNS =
"""
      WITH RECURSIVE typed AS (
        SELECT attnum, atttypid AS type, atttypmod AS modifier, attnotnull AS required
        FROM pg_attribute WHERE attrelid = ?::regclass AND attnum > 0 AND NOT attisdropped
        UNION ALL SELECT attnum, typbasetype, typtypmod, required OR typnotnull
        FROM typed JOIN pg_type ON oid = type AND typtype = 'd')
      SELECT attname, format_type(type, modifier), format_type(atttypid, atttypmod),
        CASE WHEN typcategory IN ('A', 'E', 'R') THEN typcategory::text ELSE typname::text END, NOT required,
        CASE WHEN attgenerated <> '' THEN pg_get_expr(adbin, adrelid) ELSE '' END,
        CASE WHEN typname = 'citext' OR EXISTS (SELECT FROM pg_index WHERE indrelid = attrelid AND indisunique AND indpred IS NULL
            AND pg_get_expr(indexprs, indrelid) IN (format('lower(%I)', attname), format('lower((%I)::text)', attname))) THEN 'CASELESS'
          WHEN typname = 'bpchar' OR attcollation IN (SELECT oid FROM pg_collation WHERE NOT collisdeterministic) THEN 'LOOSE'
          ELSE 'EXACT' END

FROM typed JOIN pg_type t ON t.oid = type AND typtype <> 'd' JOIN pg_attribute USING (attnum)
      LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
      WHERE attrelid = ?::regclass ORDER BY attnum""";

  private static final String UNIQUE =
      "WITH "
          + FAMILIES
          + """
      SELECT name, attname FROM family JOIN pg_index ON indrelid = member JOIN pg_attribute ON attrelid = member
      WHERE (indisunique OR indisexclusion) AND (attnum = ANY (indkey) OR indexprs IS NOT NULL AND attnum IN (
        SELECT refobjsubid FROM pg_depend WHERE objid = indexrelid AND refobjid = member))""";

  /** A row must also fit one of its table's partitions. */
  private static final String CHECKS =
      "WITH "
          + FAMILIES
          + """
      SELECT name, pg_get_expr(conbin, conrelid) FROM family JOIN pg_constraint ON conrelid = head
      WHERE member = head AND contype = 'c' AND convalidated
      UNION ALL SELECT name, string_agg(coalesce(pg_get_partition_constraintdef(member), 'true'), ' OR ')
      FROM family JOIN pg_class ON oid = member WHERE relispartition AND relkind = 'r' GROUP BY name""";

  private static final String FOREIGN_KEYS =
      "WITH "
          + FAMILIES
          + """
      SELECT DISTINCT child.name,
        ARRAY(SELECT attname::text FROM unnest(conkey) WITH ORDINALITY k (n, place)
          JOIN pg_attribute ON (attrelid, attnum) = (conrelid, n) ORDER BY place),
        parent.name,
        ARRAY(SELECT attname::text FROM unnest(confkey) WITH ORDINALITY k (n, place)
          JOIN pg_attribute ON (attrelid, attnum) = (confrelid, n) ORDER BY place)
      FROM pg_constraint JOIN family child ON child.member = conrelid JOIN family parent ON parent.member = confrelid
      WHERE contype = 'f' ORDER BY 1, 2, 3, 4""";

  private static final String COUNTERS =
      "WITH "
          + FAMILIES
          + """
      , feeds AS (
        SELECT objid AS sequence, refobjid AS rel, refobjsubid AS place FROM pg_depend WHERE deptype = 'i'
        UNION SELECT refobjid, adrelid, adnum FROM pg_attrdef d JOIN pg_depend ON objid = d.oid)
      SELECT DISTINCT s.relname, seqincrement > 0, coalesce(name, ''), coalesce(attname, '')
      FROM pg_sequence JOIN pg_class s ON s.oid = seqrelid
      LEFT JOIN (feeds JOIN family ON member = rel JOIN pg_attribute ON (attrelid, attnum) = (rel, place)
        AND atttypid::regtype IN ('int2', 'int4', 'int8')) ON sequence = s.oid
      WHERE s.relnamespace = %s AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = s.oid AND deptype = 'e')
      ORDER BY 1, 3, 4"""
              .formatted(HERE);

  private final Link link;
  private final String schema;

  PostgresCatalog(Link link, String schema) {
    this.link = link;
    this.schema = schema;
  }

  /** The server leaves the schema out of what it prints of anything on the search path. */
  Schema read() throws SQLException {
    var quoter =
        new Quoter(
            Vendor.POSTGRESQL,
            Set.copyOf(link.strings("SELECT word FROM pg_get_keywords() WHERE catcode <> 'U'")));
    link.execute(
        "SET search_path = "
            + quoter.name(schema)
            + ", public; SET row_security = off; SET jit = off");
    if (!link.strings("SELECT current_schema()").contains(schema)) {
      throw new SQLException("this user has no right to use schema " + schema);
    }
    Map<String, List<String>> unique = byTable(UNIQUE);
    Map<String, List<String>> conditions = byTable(CHECKS);
    var tables = new ArrayList<TableShape>();
    for (var table : link.query(TABLES, row -> Map.entry(row.getString(1), row.getBoolean(2)))) {
      String name = table.getKey();
      String qualified = quoter.name(schema, name);
      List<ColumnShape> columns =
          link.query(COLUMNS, PostgresCatalog::column, qualified, qualified);
      tables.add(
          new TableShape(
              name,
              columns,
              Set.copyOf(unique.getOrDefault(name, List.of())),
              checks(columns, conditions.getOrDefault(name, List.of()), quoter),
              table.getValue()));
    }
    var definitions = new PostgresDefinitions(link, quoter.name(schema));
    return new Schema(
        quoter,
        schema,
        tables,
        link.query(
            FOREIGN_KEYS,
            row ->
                new ForeignKey(row.getString(1), names(row, 2), row.getString(3), names(row, 4))),
        definitions.inOrder(),
        link.query(
            COUNTERS,
            row ->
                new Counter(
                    row.getString(1), row.getBoolean(2), row.getString(3), row.getString(4))),
        Inventory.take(link, inventoryQuery()),
        definitions.omissions(),
        Set.of());
  }

  private Map<String, List<String>> byTable(String query) throws SQLException {
    return link.query(query, row -> Map.entry(row.getString(1), row.getString(2))).stream()
        .collect(
            Collectors.groupingBy(
                Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
  }

  /** A domain checks a value as it is cast, so any condition on its column tries that. */
  private static List<Check> checks(
      List<ColumnShape> columns, List<String> conditions, Quoter quoter) {
    List<String> names = columns.stream().map(ColumnShape::name).toList();
    Stream<String> domains =
        columns.stream()
            .filter(column -> !column.declaration().equals(column.type().declaration()))
            .map(column -> "num_nulls(" + quoter.name(column.name()) + ") >= 0");
    return Stream.concat(conditions.stream(), domains)
        .map(condition -> new Check(condition, Lexicon.POSTGRESQL.mentioned(condition, names)))
        .toList();
  }

  private static ColumnShape column(ResultSet row) throws SQLException {
    ColumnType type = TypeNames.parse("postgresql", row.getString(2), TypeNames.MICROSECONDS);
    return new ColumnShape(
        row.getString(1),
        type,
        row.getString(3),
        content(type, row.getString(4)),
        row.getBoolean(5),
        row.getString(6),
        ColumnShape.Equality.valueOf(row.getString(7)));
  }

  /** The sort is a category's letter for arrays, enums and ranges, and else the type's name. */
  private static Content content(ColumnType type, String sort) {
    return switch (sort) {
      case "A" -> Content.ARRAY;
      case "E", "R", "interval", "money", "timetz", "bit", "char", "oid" -> Content.PLAIN;
      case "citext", "name", "ltree" -> Content.TEXT;
      case "inet", "cidr" -> Content.NETWORK_ADDRESS;
      case "xml" -> Content.XML;
      default -> Content.of(type.kind());
    };
  }

  private static List<String> names(ResultSet row, int column) throws SQLException {
    return List.of((String[]) row.getArray(column).getArray());
  }

  private String inventoryQuery() {
    return """
      SELECT relname::text, coalesce(attname::text, ''), coalesce(format_type(atttypid, atttypmod), 'partition')
      FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
      LEFT JOIN pg_attribute ON attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND NOT relispartition
      WHERE nspname = %s AND relkind IN ('r', 'p', 'f')
      ORDER BY relname, attnum"""
        .formatted(Lexicon.literal(schema));
  }
}
