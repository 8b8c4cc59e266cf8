package org.sluice.design.protect;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.connection.JsonValue;

/**
 * The plan as JSON, with a line for each column. A word that it does not know is a mistake, never
 * ignored.
 */
public record PlanFile(Path path) {
  public static final String NAME = "protect.json";
  private static final String VERSION = "1";

  public static PlanFile in(Path folder) {
    return new PlanFile(folder.resolve(NAME));
  }

  /**
   * The plan, if there is one.
   *
   * @throws JobFailure with the place of any mistake
   */
  public Optional<Plan> read() {
    return Files.notExists(path) ? Optional.empty() : JsonValue.read(path).map(this::plan);
  }

  public static String text(Plan plan) {
    return block(
            0,
            Stream.of(
                member("version", VERSION),
                member("source", place(plan.source())),
                member("target", place(plan.target())),
                member(
                    "key",
                    line(
                        stated("from", plan.key().from()),
                        stated("fingerprint", plan.key().fingerprint()))),
                member(
                    "tables",
                    block(
                        1,
                        plan.tables().entrySet().stream()
                            .map(each -> member(each.getKey(), table(each.getValue())))))))
        + "\n";
  }

  private Plan plan(JsonValue root) {
    JsonValue version = root.members().get("version");
    if (version == null || !version.text().equals(VERSION)) {
      throw requireNonNullElse(version, root)
          .mistake(path, "this Sluice reads only plans of \"version\": " + VERSION);
    }
    expect(root, "version", "source", "target", "key", "tables");
    var tables = new LinkedHashMap<String, TablePlan>();
    object(root, "tables").members().forEach((name, table) -> tables.put(name, table(table)));
    return new Plan(
        place(object(root, "source")),
        place(object(root, "target")),
        key(object(root, "key")),
        tables);
  }

  private Plan.Key key(JsonValue key) {
    expect(key, "from", "fingerprint");
    return new Plan.Key(text(key, "from"), text(key, "fingerprint"));
  }

  private Plan.Place place(JsonValue place) {
    expect(place, "connection", "schema");
    return new Plan.Place(text(place, "connection"), text(place, "schema"));
  }

  private TablePlan table(JsonValue table) {
    expect(table, "where", "rows", "columns");
    var columns = new LinkedHashMap<String, Decision>();
    object(table, "columns")
        .members()
        .forEach((name, column) -> columns.put(name, decision(column)));
    TablePlan.Rows rows =
        table.members().containsKey("rows")
            ? choice(table, "rows", TablePlan.Rows.values())
            : TablePlan.Rows.SUBSET;
    return new TablePlan(text(table, "where"), rows, columns);
  }

  private Decision decision(JsonValue column) {
    expect(column, "rule", "expression", "class");
    String expression = text(column, "expression");
    Treatment treatment = choice(column, "rule", Treatment.values());
    if ((treatment == Treatment.EXPRESSION) == expression.isBlank()) {
      throw column.mistake(path, "\"rule\": \"expression\" and an \"expression\" go together");
    }
    return new Decision(treatment, expression, text(column, "class"));
  }

  private <E extends Enum<E>> E choice(JsonValue object, String key, E[] choices) {
    return Stream.of(choices)
        .filter(each -> each.name().equalsIgnoreCase(text(object, key)))
        .findFirst()
        .orElseThrow(
            () ->
                object
                    .members()
                    .getOrDefault(key, object)
                    .mistake(
                        path,
                        "\""
                            + key
                            + "\" must be one of "
                            + Stream.of(choices)
                                .map(PlanFile::word)
                                .collect(Collectors.joining(", "))));
  }

  private JsonValue object(JsonValue parent, String key) {
    JsonValue value = parent.members().get(key);
    if (value == null || !value.isObject()) {
      throw requireNonNullElse(value, parent).mistake(path, "expected \"" + key + "\": {...}");
    }
    return value;
  }

  private String text(JsonValue object, String key) {
    return requireNonNullElse(object.string(path, key), "");
  }

  private void expect(JsonValue object, String... keys) {
    String expected = "expected an object with any of " + String.join(", ", keys);
    if (!object.isObject()) {
      throw object.mistake(path, expected);
    }
    object
        .members()
        .forEach(
            (key, value) -> {
              if (!List.of(keys).contains(key)) {
                throw value.mistake(path, "unknown key \"" + key + "\"; " + expected);
              }
            });
  }

  private static String place(Plan.Place place) {
    return line(stated("connection", place.connection()), stated("schema", place.schema()));
  }

  private static String table(TablePlan table) {
    Stream<String> columns =
        table.columns().entrySet().stream()
            .map(each -> member(each.getKey(), decision(each.getValue())));
    return block(
        2,
        Stream.of(
            stated("where", table.where()),
            stated("rows", table.rows() == TablePlan.Rows.SUBSET ? "" : word(table.rows())),
            member("columns", block(3, columns))));
  }

  private static String decision(Decision decision) {
    return line(
        stated("rule", decision.treatment().word()),
        stated("expression", decision.expression()),
        stated("class", decision.dataClass()));
  }

  private static String block(int depth, Stream<String> members) {
    String margin = "\n" + "  ".repeat(depth);
    return members
        .filter(member -> !member.isEmpty())
        .collect(Collectors.joining("," + margin + "  ", "{" + margin + "  ", margin + "}"));
  }

  private static String line(String... members) {
    return Stream.of(members)
        .filter(member -> !member.isEmpty())
        .collect(Collectors.joining(", ", "{", "}"));
  }

  /** Nothing for an empty text. */
  private static String stated(String key, String text) {
    return text.isEmpty() ? "" : member(key, string(text));
  }

  private static String member(String key, String value) {
    return string(key) + ": " + value;
  }

  private static String string(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }

  private static String word(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT);
  }
}
