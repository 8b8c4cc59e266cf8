package org.sluice.stores.sql.copy;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.sql.schema.ColumnShape;
import org.sluice.stores.sql.schema.Content;
import org.sluice.stores.sql.schema.Definition;
import org.sluice.stores.sql.schema.Schema;
import org.sluice.stores.sql.schema.TableShape;
import org.sluice.stores.sql.text.Lexicon;
import org.sluice.stores.value.ValueKinds;

/**
 * Loads bare tables in the copy's file. One transaction then drops the old tables, makes them again
 * from the source's own statements, and moves the rows in.
 */
final class SqliteSteps extends CopySteps {
  SqliteSteps(Schema schema, String connection, String home) {
    super(schema, connection, home);
  }

  @Override
  void settleSource(SqlLines sql) {
    // A reader's transaction is a snapshot already.
  }

  @Override
  public String prepare() {
    return cleared()
        .note("Only an earlier copy is replaced.")
        .add(obstacles())
        .section(
            "The rows wait beside the old tables.",
            schema.tables().stream().map(this::createStaged))
        .toString();
  }

  @Override
  public Optional<String> positionsQuery() {
    return Optional.empty();
  }

  @Override
  public String swap() {
    Stream<TableShape> sound =
        schema.tables().stream().filter(table -> !schema.unsound().contains(table.name()));
    return new SqlLines()
        .note(
            "Foreign keys are checked at the end. Nothing of the old copy stays in the file's free pages.")
        .add("PRAGMA foreign_keys = off")
        .add("PRAGMA secure_delete = on")
        .add("BEGIN IMMEDIATE")
        .add(obstacles())
        .add(drop("NOT GLOB"))
        .section(
            "Each bears the mark by which the next run knows it.",
            schema.definitions(Definition.Kind.TABLE).stream().map(this::marked))
        .section("The rows.", schema.tables().stream().flatMap(this::move))
        .section(
            "Indexes and views.",
            schema.definitions().stream()
                .filter(Definition::afterRows)
                .map(each -> each.kind().isView() ? marked(each) : each.sql()))
        .note("Every reference holds.")
        .add(
            """
            SELECT DISTINCT concat('rows of table ', k."table", ' refer to none of table ', k.parent) AS stop
            FROM sqlite_schema s, pragma_foreign_key_check(s.name) k
            WHERE s.name IN (%s)"""
                .formatted(literals(sound.map(TableShape::name))))
        .add("COMMIT")
        .toString();
  }

  @Override
  public String discard() {
    return cleared().toString();
  }

  private SqlLines cleared() {
    return new SqlLines()
        .note("What an unfinished run has loaded.")
        .add("PRAGMA secure_delete = on")
        .add(drop("GLOB"));
  }

  private String drop(String test) {
    return """
        SELECT format('DROP %%s "%%w"', type, name) AS run_sql FROM sqlite_schema
        WHERE instr(sql, %s) AND name %s '%s*'"""
        .formatted(Lexicon.literal(comment()), test, NEW);
  }

  private String obstacles() {
    Stream<String> names =
        schema.definitions().stream().filter(each -> each.table().isEmpty()).map(Definition::name);
    return """
        SELECT name || %s AS stop FROM sqlite_schema
        WHERE type <> 'trigger' AND NOT instr(sql, %s) AND name COLLATE NOCASE IN (%s)"""
        .formatted(NOT_OURS, Lexicon.literal(comment()), literals(names));
  }

  /** Whatever may be text waits as text. The real column then converts it as the source did. */
  private String createStaged(TableShape table) {
    return table.stored().stream()
        .map(column -> (quoter.name(column.name()) + " " + stagedType(column)).strip())
        .collect(
            Collectors.joining(
                ", ",
                "CREATE TABLE " + NEW + aliases.of(table.name()) + " " + comment() + " (",
                ")"));
  }

  private static String stagedType(ColumnShape column) {
    ValueKind kind = column.type().kind();
    if (column.content() == Content.BINARY) {
      return "BLOB";
    }
    if (kind == ValueKind.VARYING) {
      return "";
    }
    boolean numbers =
        column.content() != Content.TEXT
            && (ValueKinds.isNumber(kind) || kind == ValueKind.BOOLEAN);
    return numbers ? column.declaration() : "TEXT";
  }

  private Stream<String> move(TableShape table) {
    String staged = NEW + aliases.of(table.name());
    String columns = quoter.names(table.stored().stream().map(ColumnShape::name).toList());
    return Stream.of(
        "INSERT OR ABORT INTO %s (%s) SELECT * FROM %s"
            .formatted(quoter.name(table.name()), columns, staged),
        "DROP TABLE " + staged);
  }

  /** SQLite keeps a statement's comments from the name on, which is its third token. */
  private String marked(Definition definition) {
    int afterName = Lexicon.SQLITE.tokens(definition.sql()).get(2).end();
    return new StringBuilder(definition.sql()).insert(afterName, " " + comment()).toString();
  }

  private String comment() {
    return "/* " + mark + " */";
  }
}
