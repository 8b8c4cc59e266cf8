package org.sluice.stores.sql.copy;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluice.stores.sql.schema.Quoter;
import org.sluice.stores.sql.schema.Schema;
import org.sluice.stores.sql.schema.TableShape;
import org.sluice.stores.sql.text.Lexicon;

/**
 * The SQL steps around the jobs that copy a schema. The new tables are loaded beside the copy, and
 * take its place at one stroke. Each bears a mark, and nothing without that mark is ever dropped.
 */
public abstract sealed class CopySteps permits PostgresSteps, MariaSteps, SqliteSteps {
  /** Starts the name of whatever is being loaded. */
  static final String NEW = "sluice_new_";

  static final String POSITIONS = NEW + "_positions";

  static final String NOT_OURS =
      "' is in the way, and is not part of a copy that Sluice made of this source'";

  final Schema schema;
  final Quoter quoter;
  final Aliases aliases;

  /** The schema of the copy; empty for the connection's own. */
  final String home;

  /** Holds no character that SQL or a comment would need to escape. */
  final String mark;

  CopySteps(Schema schema, String connection, String home) {
    this.schema = schema;
    this.quoter = schema.quoter();
    this.aliases = new Aliases(schema);
    this.home = home;
    String origin =
        connection.toLowerCase(Locale.ROOT) + (schema.name().isEmpty() ? "" : "." + schema.name());
    mark = "Sluice made this as a protected copy of " + origin.replaceAll("[^\\p{L}\\p{N}_.]", "_");
  }

  /**
   * The steps for a schema's own kind of server.
   *
   * @param connection the name of the source's
   * @param home the schema of the copy
   */
  public static CopySteps of(Schema schema, String connection, String home) {
    return switch (schema.vendor()) {
      case POSTGRESQL -> new PostgresSteps(schema, connection, home);
      case MARIADB -> new MariaSteps(schema, connection, home);
      case SQLITE -> new SqliteSteps(schema, connection, home);
    };
  }

  /** On the source: stops unless it is still what the jobs were written for. */
  public final String check() {
    var sql = new SqlLines();
    settleSource(sql);
    String planned =
        schema.inventory().rows().stream()
            .map(row -> "  (" + literals(row.stream()) + ")")
            .collect(Collectors.joining(",\n"));
    return sql.note("Nobody has decided yet whether a new table or column is personal.")
        .add(comparison(planned))
        .toString();
  }

  /** On the target: makes the empty tables. */
  public abstract String prepare();

  /** The table that a job loads, as its address names it. */
  public String staged(TableShape table) {
    return inHome(NEW + aliases.of(table.name()));
  }

  /** The query that gives each sequence's name and position, if the schema has any. */
  public abstract Optional<String> positionsQuery();

  /**
   * The table that takes the sequences' positions, in its columns {@code name} and {@code place}.
   */
  public String stagedPositions() {
    return inHome(POSITIONS);
  }

  /** On the target: completes the new tables, and puts them in the copy's place. */
  public abstract String swap();

  /** On the target: removes what a run that failed has loaded. */
  public abstract String discard();

  /** Adds what the source's session needs before it is read. */
  abstract void settleSource(SqlLines sql);

  private String inHome(String table) {
    return home.isEmpty() ? table : home + "." + table;
  }

  /** With commas between them. */
  static String literals(Stream<String> texts) {
    return texts.map(Lexicon::literal).collect(Collectors.joining(", "));
  }

  private String comparison(String planned) {
    return """
      WITH planned (tab, col, type) AS (VALUES
      %s
      ), found (tab, col, type) AS (
      %s)
      SELECT concat(news, ', so run sluice protect again') AS stop FROM (
        SELECT DISTINCT concat('the source has a new table ', tab) AS news
        FROM found WHERE tab NOT IN (SELECT tab FROM planned)
        UNION ALL SELECT concat('table ', tab, ' has a new column ', col)
        FROM found WHERE tab IN (SELECT tab FROM planned) AND (tab, col) NOT IN (SELECT tab, col FROM planned)
        UNION ALL SELECT concat('column ', col, ' of table ', tab, ' is gone or has another type')
        FROM planned WHERE tab IN (SELECT tab FROM found) AND (tab, col, type) NOT IN (SELECT tab, col, type FROM found)
        UNION ALL SELECT DISTINCT concat('table ', tab, ' is gone')
        FROM planned WHERE tab NOT IN (SELECT tab FROM found)
      ) changes"""
        .formatted(planned, schema.inventory().query().indent(2));
  }
}
