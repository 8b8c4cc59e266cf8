package org.sluice.stores.sql.copy;

import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluice.stores.sql.schema.Counter;
import org.sluice.stores.sql.schema.Definition;
import org.sluice.stores.sql.schema.Schema;
import org.sluice.stores.sql.schema.TableShape;
import org.sluice.stores.sql.text.Lexicon;

/**
 * Loads into a schema of its own, and moves each part from there in one transaction. So the copy's
 * schema keeps its grants, its extensions and whatever else people have put there.
 */
final class PostgresSteps extends CopySteps {
  private static final Set<Definition.Kind> MOVED =
      EnumSet.of(
          Definition.Kind.TYPE,
          Definition.Kind.FUNCTION,
          Definition.Kind.AGGREGATE,
          Definition.Kind.SEQUENCE,
          Definition.Kind.TABLE,
          Definition.Kind.VIEW,
          Definition.Kind.MATERIALIZED_VIEW);

  private final String stage;

  PostgresSteps(Schema schema, String connection, String home) {
    super(schema, connection, home);
    stage = NEW + HexFormat.of().toHexDigits(home.hashCode());
  }

  /** The locks come before the snapshot, which a later TRUNCATE would not respect. */
  @Override
  void settleSource(SqlLines sql) {
    sql.add("SET search_path = " + quoter.name(schema.name()) + ", public")
        .add("SET statement_timeout = 0")
        .add("SET row_security = off")
        .add("SET cursor_tuple_fraction = 1")
        .add("SET jit = off")
        .add(
            schema.tables().stream()
                .map(table -> quoter.name(table.name()))
                .collect(Collectors.joining(", ", "LOCK TABLE ", " IN ACCESS SHARE MODE")))
        .note("A copy without the hidden rows would look complete.")
        .add(
            """
            SELECT 'row security hides rows of table ' || relname || ' from ' || current_user AS stop
            FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
            WHERE nspname = %s AND NOT relispartition AND row_security_active(c.oid)"""
                .formatted(Lexicon.literal(schema.name())));
  }

  @Override
  public String prepare() {
    List<Definition> extensions = schema.definitions(Definition.Kind.EXTENSION);
    Stream<String> relations =
        moved()
            .filter(each -> each.kind() != Definition.Kind.TYPE && !each.kind().isRoutine())
            .map(Definition::name);
    return cleared()
        .note("Only an earlier copy is replaced.")
        .add(obstacles(relations))
        .note("The new copy is made beside the old one.")
        .add(
            "SELECT %s AS run_sql WHERE to_regnamespace(%s) IS NULL"
                .formatted(Lexicon.literal("CREATE SCHEMA " + quoter.name(home)), namespace(home)))
        .addAll(
            extensions.isEmpty()
                ? Stream.empty()
                : Stream.of("SET search_path = " + quoter.name(home)))
        .addAll(extensions.stream().map(Definition::sql))
        .add("CREATE SCHEMA " + stage)
        .add("COMMENT ON SCHEMA " + stage + " IS " + Lexicon.literal(mark))
        .add(searchPath())
        .add("SET check_function_bodies = off")
        .section("Types, sequences and tables.", statements(false))
        .section(
            "Takes the positions of the source's sequences.",
            positionsQuery().stream()
                .map(_ -> "CREATE TABLE " + POSITIONS + " (name text, place bigint)"))
        .section("These have names that a job cannot spell.", renames(true))
        .toString();
  }

  @Override
  public String staged(TableShape table) {
    return stage + "." + (isAwkward(table) ? NEW + aliases.of(table.name()) : table.name());
  }

  @Override
  public Optional<String> positionsQuery() {
    return schema.counters().isEmpty()
        ? Optional.empty()
        : Optional.of(
            "SELECT sequencename AS name, last_value AS place FROM pg_sequences WHERE schemaname = "
                + Lexicon.literal(schema.name()));
  }

  @Override
  public String stagedPositions() {
    return stage + "." + POSITIONS;
  }

  @Override
  public String swap() {
    return locked()
        .add(
            "SELECT 'nothing has been loaded' AS stop WHERE to_regnamespace(%s) IS NULL"
                .formatted(namespace(stage)))
        .add(searchPath())
        .add("SET maintenance_work_mem = '256MB'")
        .section("Back to their own names.", renames(false))
        .section("Keys, indexes and views.", statements(true))
        .section(
            "Sequences go on from the source's positions, or else from beyond their columns' values.",
            sequences())
        .note("The mark by which the next run knows this copy.")
        .addAll(moved().map(each -> "COMMENT ON " + object(each) + " IS " + Lexicon.literal(mark)))
        .note("Whoever could use the old copy can use the new one.")
        .add(carryGrants())
        .note(
            "The swap. If anything else has been built on the old copy, this fails and changes nothing.")
        .add(dropOld())
        .addAll(moved().map(each -> "ALTER " + object(each) + " SET SCHEMA " + quoter.name(home)))
        .add("DROP SCHEMA " + stage)
        .add("SET search_path = " + quoter.name(home) + ", public")
        .section(
            "Functions get their own statements back.",
            schema.definitions(Definition.Kind.FUNCTION).stream()
                .map(
                    function ->
                        requalified(function, quoter.name(home) + ".")
                            .replaceFirst("CREATE", "CREATE OR REPLACE")))
        .toString();
  }

  @Override
  public String discard() {
    return cleared().toString();
  }

  private SqlLines locked() {
    return new SqlLines()
        .note("One run at a time: the lock lasts until the flow ends.")
        .add("SET statement_timeout = 0")
        .add("SET lock_timeout = '5min'")
        .add("SELECT pg_advisory_lock(hashtext(" + Lexicon.literal(stage) + "))");
  }

  private SqlLines cleared() {
    return locked()
        .note("What an unfinished run has loaded.")
        .add(
            """
            SELECT 'DROP SCHEMA %1$s CASCADE' AS run_sql FROM pg_namespace
            WHERE nspname = '%1$s' AND obj_description(oid, 'pg_namespace') = %2$s"""
                .formatted(stage, Lexicon.literal(mark)));
  }

  private String searchPath() {
    return "SET search_path = "
        + quoter.names(Stream.of(stage, home, "public").distinct().toList());
  }

  private Stream<String> statements(boolean afterRows) {
    return schema.definitions().stream()
        .filter(each -> each.afterRows() == afterRows && each.kind() != Definition.Kind.EXTENSION)
        .flatMap(
            each ->
                each.kind() == Definition.Kind.FUNCTION ? confined(each) : Stream.of(each.sql()));
  }

  /** A body's names are looked up as it runs. Until the swap, they must lead to the new parts. */
  private Stream<String> confined(Definition function) {
    return Stream.of(
        requalified(function, ""), "ALTER " + object(function) + " SET search_path FROM CURRENT");
  }

  private String requalified(Definition function, String qualifier) {
    String own =
        Pattern.quote(quoter.name(schema.name())) + "|" + Pattern.quote('"' + schema.name() + '"');
    return function
        .sql()
        .replaceAll(
            "(?<![\\w.@$-])(" + own + ")\\.(?=[\\w\"])", Matcher.quoteReplacement(qualifier));
  }

  private Stream<String> sequences() {
    Stream<String> positions =
        positionsQuery().stream()
            .flatMap(
                _ ->
                    Stream.of(
                        "SELECT setval(to_regclass('"
                            + stage
                            + ".' || quote_ident(name)), place) FROM "
                            + POSITIONS,
                        "DROP TABLE " + POSITIONS));
    return Stream.concat(
        positions,
        schema.counters().stream().filter(each -> !each.table().isEmpty()).map(this::advance));
  }

  /** A masked key may lie anywhere. */
  private String advance(Counter counter) {
    String sequence = quoter.name(counter.sequence());
    String furthest = (counter.rising() ? "max(" : "min(") + quoter.name(counter.column()) + ")";
    return "SELECT setval(%s, %s) FROM %s HAVING %s %s (SELECT last_value FROM %s)"
        .formatted(
            Lexicon.literal(sequence),
            furthest,
            quoter.name(counter.table()),
            furthest,
            counter.rising() ? ">=" : "<=",
            sequence);
  }

  private Stream<String> renames(boolean away) {
    return schema.tables().stream()
        .filter(PostgresSteps::isAwkward)
        .map(
            table -> {
              String own = quoter.name(table.name());
              String alias = NEW + aliases.of(table.name());
              return "ALTER TABLE " + (away ? own : alias) + " RENAME TO " + (away ? alias : own);
            });
  }

  private static boolean isAwkward(TableShape table) {
    return !table.name().matches("\\w+");
  }

  private Stream<Definition> moved() {
    return schema.definitions().stream().filter(each -> MOVED.contains(each.kind()));
  }

  private String object(Definition part) {
    return part.kind().keyword()
        + " "
        + (part.kind().isRoutine() ? part.name() : quoter.name(part.name()));
  }

  private String namespace(String name) {
    return Lexicon.literal(quoter.name(name));
  }

  private String obstacles(Stream<String> relations) {
    return """
      SELECT relname || %s AS stop
      FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
      WHERE nspname = %s AND obj_description(c.oid, 'pg_class') IS DISTINCT FROM %s
        AND relname IN (%s)"""
        .formatted(NOT_OURS, Lexicon.literal(home), Lexicon.literal(mark), literals(relations));
  }

  private String carryGrants() {
    return """
      SELECT format('GRANT %%s ON %%s TO %%s%%s', privilege_type, heir.oid::regclass,
        CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END,
        CASE WHEN is_grantable THEN ' WITH GRANT OPTION' END) AS run_sql
      FROM pg_class prior JOIN pg_class heir USING (relname, relkind), aclexplode(prior.relacl)
      WHERE prior.relnamespace = %s::regnamespace AND heir.relnamespace = %s::regnamespace"""
        .formatted(namespace(home), namespace(stage));
  }

  /** Parts were made after those that they need, and tables may need each other. */
  private String dropOld() {
    return """
      SELECT 'DROP ' || replace(o.type, 'composite ', '') || ' ' || string_agg(o.identity, ', ') AS run_sql
      FROM pg_description, pg_identify_object(classoid, objoid, 0) o
      WHERE description = %s AND o.schema = quote_ident(%s)
      GROUP BY o.type, CASE WHEN o.type <> 'table' THEN objoid END
      ORDER BY max(objoid) DESC"""
        .formatted(Lexicon.literal(mark), Lexicon.literal(home));
  }
}
