package org.sluice.stores.sql.copy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluice.stores.sql.schema.Definition;
import org.sluice.stores.sql.schema.Schema;
import org.sluice.stores.sql.text.Lexicon;
import org.sluice.stores.sql.text.Token;

/**
 * Loads tables under other names in the copy's own database, which needs no right beyond that, and
 * swaps them all with one {@code RENAME TABLE}.
 */
final class MariaSteps extends CopySteps {
  private static final String OLD = "sluice_old_";

  private static final String QUOTED = "concat('`', replace(table_name, '`', '``'), '`')";

  MariaSteps(Schema schema, String connection, String home) {
    super(schema, connection, home);
  }

  /** At its limit, a recursive query would end early with only a warning. */
  @Override
  void settleSource(SqlLines sql) {
    sql.addAll(use(schema.name()))
        .add("/*M! SET max_recursive_iterations = 4294967295, max_statement_time = 0 */");
  }

  @Override
  public String prepare() {
    return cleared()
        .note("Only an earlier copy is replaced.")
        .add(obstacles())
        .section(
            "Sequences stay from run to run, and only move on.",
            schema.definitions(Definition.Kind.SEQUENCE).stream()
                .map(
                    each ->
                        each.sql().replaceFirst("SEQUENCE", "SEQUENCE IF NOT EXISTS") + comment()))
        .section(
            "Takes the positions of the source's sequences.",
            positionsQuery().stream()
                .map(
                    _ ->
                        "CREATE TABLE "
                            + POSITIONS
                            + " (name VARCHAR(64), place BIGINT) CHARSET utf8mb4"
                            + comment()))
        .section(
            "The new tables are made beside the old ones.",
            schema.definitions(Definition.Kind.TABLE).stream().map(this::create))
        .toString();
  }

  @Override
  public Optional<String> positionsQuery() {
    return schema.counters().stream()
        .map(
            each ->
                "SELECT %s AS name, next_not_cached_value AS place FROM %s"
                    .formatted(
                        Lexicon.literal(each.sequence()),
                        quoter.name(schema.name(), each.sequence())))
        .reduce((first, second) -> first + " UNION ALL " + second);
  }

  /**
   * A constraint's name is unique in its database, so the keys get theirs when the old tables are
   * gone.
   */
  @Override
  public String swap() {
    Map<String, List<Definition>> keys =
        schema.definitions(Definition.Kind.FOREIGN_KEY).stream()
            .collect(Collectors.groupingBy(Definition::table, TreeMap::new, Collectors.toList()));
    String arrivals =
        schema.tables().stream()
            .map(table -> stagedName(table.name()) + " TO " + quoter.name(table.name()))
            .collect(Collectors.joining(",\n    "));
    return locked()
        .add("SET foreign_key_checks = 1")
        .section(
            "Each foreign key checks the rows as it is added.",
            keys.entrySet().stream()
                .map(
                    each ->
                        alter(
                            stagedName(each.getKey()),
                            each.getValue(),
                            key -> "ADD " + betweenStaged(key))))
        .section(
            "Sequences go on from the source's positions.",
            positionsQuery().stream()
                .flatMap(
                    _ ->
                        Stream.of(
                            "SELECT concat('DO SETVAL(', %s, ', ', place, ', 0)') AS run_sql FROM %s"
                                .formatted(QUOTED.replace("table_name", "name"), POSITIONS),
                            "DROP TABLE " + POSITIONS)))
        .note("The swap.")
        .add(obstacles())
        .add(
            """
            SELECT concat('RENAME TABLE ',
              coalesce(group_concat(%s, ' TO %s', md5(table_name), ', ' SEPARATOR ''), ''),
              %s) AS run_sql
            %s"""
                .formatted(QUOTED, OLD, Lexicon.literal(arrivals), copyTables()))
        .add("SET foreign_key_checks = 0")
        .add(dropUnfinished())
        .section(
            "The foreign keys get their own names.",
            keys.entrySet().stream().flatMap(each -> named(each.getKey(), each.getValue())))
        .section("Views.", schema.definitions(Definition.Kind.VIEW).stream().map(Definition::sql))
        .toString();
  }

  @Override
  public String discard() {
    return cleared().toString();
  }

  private SqlLines locked() {
    return new SqlLines()
        .addAll(use(home))
        .add("SET group_concat_max_len = 16777216, lock_wait_timeout = 300")
        .note("One run at a time: the lock lasts until the flow ends.")
        .add(
            "SELECT 'another run is loading this copy' AS stop FROM (SELECT get_lock(concat('"
                + NEW
                + "', md5(DATABASE())), 300) AS got) l WHERE NOT got");
  }

  private Stream<String> use(String database) {
    return database.isEmpty() ? Stream.empty() : Stream.of("USE " + quoter.name(database));
  }

  private SqlLines cleared() {
    return locked()
        .note("What an unfinished run has left.")
        .add("SET foreign_key_checks = 0")
        .add(dropUnfinished());
  }

  private String dropUnfinished() {
    return "SELECT concat('DROP TABLE ', " + QUOTED + ") AS run_sql\n" + marked("REGEXP");
  }

  private String copyTables() {
    return marked("NOT REGEXP");
  }

  private String marked(String test) {
    return "FROM information_schema.tables WHERE table_schema = DATABASE() AND table_type <> 'SEQUENCE'\n"
        + "  AND table_comment = %s AND table_name %s '^(%s|%s)'"
            .formatted(Lexicon.literal(mark), test, NEW, OLD);
  }

  /** A view cannot bear a mark, so it counts as the copy's once there is one. */
  private String obstacles() {
    Stream<String> names =
        schema.definitions().stream().filter(each -> each.table().isEmpty()).map(Definition::name);
    return """
      SELECT concat(table_name, %1$s) AS stop FROM information_schema.tables
      WHERE table_schema = DATABASE() AND table_comment <> %2$s
        AND NOT (table_type = 'VIEW' AND EXISTS (SELECT 1 %3$s))
        AND BINARY table_name IN (%4$s)
      UNION ALL SELECT concat('table ', table_name, ' refers to the copy, which therefore cannot be replaced')
      FROM information_schema.referential_constraints
      WHERE unique_constraint_schema = DATABASE() AND referenced_table_name IN (SELECT table_name %3$s)
        AND NOT (constraint_schema = DATABASE() AND table_name IN (SELECT table_name %3$s))"""
        .formatted(NOT_OURS, Lexicon.literal(mark), copyTables(), literals(names));
  }

  private String create(Definition table) {
    String rest = table.sql().substring(("CREATE TABLE " + quoter.name(table.name())).length());
    int options = rest.lastIndexOf("\n) ") + 2;
    return "CREATE TABLE "
        + stagedName(table.name())
        + rest.substring(0, options)
        + comment()
        + rest.substring(options);
  }

  private String betweenStaged(Definition key) {
    List<Token> tokens = Lexicon.MARIADB.tokens(key.sql());
    Token parent =
        tokens.stream()
            .dropWhile(token -> !token.is("REFERENCES"))
            .skip(1)
            .findFirst()
            .orElseThrow();
    return new StringBuilder(key.sql())
        .replace(parent.start(), parent.end(), stagedName(parent.content()))
        .toString();
  }

  /** The server numbers the keys that have no name, after their table. */
  private Stream<String> named(String table, List<Definition> keys) {
    Function<Definition, String> given = key -> table + "_ibfk_" + (keys.indexOf(key) + 1);
    return keys.stream().allMatch(key -> key.name().equals(given.apply(key)))
        ? Stream.empty()
        : Stream.of(
            alter(
                quoter.name(table),
                keys,
                key -> "DROP FOREIGN KEY " + quoter.name(given.apply(key))),
            alter(
                quoter.name(table),
                keys,
                key -> "ADD CONSTRAINT " + quoter.name(key.name()) + " " + key.sql()));
  }

  private static String alter(
      String table, List<Definition> keys, Function<Definition, String> change) {
    return keys.stream()
        .map(change)
        .collect(Collectors.joining(",\n  ", "ALTER TABLE " + table + "\n  ", ""));
  }

  private String stagedName(String table) {
    return NEW + aliases.of(table);
  }

  private String comment() {
    return " COMMENT=" + Lexicon.literal(mark);
  }
}
