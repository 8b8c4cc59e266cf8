package org.sluice.design.rule;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.design.rule.RuleTrial.Change;
import org.sluice.design.rule.RuleTrial.Example;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Selection;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.preview.Preview;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.secret.UserKey;
import org.sluice.stores.StoreCatalog;

class RuleTrialTest {
  private final Map<String, String> variables = new HashMap<>();

  @TempDir Path folder;

  @BeforeEach
  void setKey() {
    variables.put("XDG_CONFIG_HOME", folder.toString());
    variables.put(UserKey.VARIABLE, "hex:" + "2b".repeat(32));
  }

  static Stream<FunctionCall> calls() {
    return RuleMethods.ALL.stream().map(RuleMethod::start);
  }

  @ParameterizedTest
  @MethodSource("calls")
  void everyMethodStartsWithAnExampleThatWorks(FunctionCall call) {
    var trial = new RuleTrial(call, RuleSubject.in(folder));
    RuleMethod method = call.method();

    Example example = example(trial);

    assertThat(trial.problem()).isEmpty();
    assertThat(example.problems()).isEmpty();
    assertThat(example.field()).isEmpty();
    assertThat(example.changes())
        .anyMatch(each -> each.after() != null && !each.after().equals(each.before()));
    assertThat(method.start()).isEqualTo(call);
    assertThat(method.call(method.entries(call), "")).isEqualTo(call);
  }

  @Test
  void offersOnlyTheKindsThatFit() {
    assertThat(labels(DataType.ISO_DATE))
        .containsExactly("Date Variance", "Generalisation", "Set File", "Table Lookup", "Range");
    assertThat(labels(DataType.CURRENCY))
        .containsExactly(
            "Numeric Variance",
            "Encryption",
            "Generalisation",
            "Set File",
            "Table Lookup",
            "Range");
    assertThat(labels(DataType.ASCII, DataType.BOOLEAN))
        .containsExactly("Set File", "Table Lookup");
    assertThat(labels()).hasSize(RuleKind.values().length);
    assertThat(RuleKind.ENCRYPTION.start(Set.of(DataType.WHOLE_NUMBER)))
        .contains(FunctionCall.of("enc_fp_number"));
  }

  @Test
  void hashesWithTheUsersKeyUnlessToldOtherwise() {
    RuleTrial keyed = on(RuleKind.HASHING.start(Set.of()).orElseThrow(), ValueType.TEXT, "abc");
    RuleTrial plain = on(FunctionCall.of("hash_sha2"), ValueType.TEXT, "abc");
    assertThat(example(keyed)).isNotEqualTo(example(plain));
    assertThat(keyed.caution()).isEmpty();
    assertThat(plain.caution()).get().asString().startsWith("Without a key");

    variables.remove(UserKey.VARIABLE);
    assertThat(keyed.lacksKey(surroundings())).isTrue();
    assertThat(plain.lacksKey(surroundings())).isFalse();
    UserKey.of(variables::get).create();
    assertThat(keyed.lacksKey(surroundings())).isFalse();
  }

  @Test
  void predefinedMasksShowWhatTheySay() {
    assertThat(List.of(Masks.Predefined.values()))
        .map(
            mask ->
                example(on(mask.with("#").call(), ValueType.TEXT, "AB1 234-567"))
                    .changes()
                    .getFirst()
                    .after())
        .containsExactly("### ##4-567", "### ###-#67", "AB1 ###-###", "A## ###-###", "### ###-###");
  }

  @Test
  void readsValuesAsTheirFieldSpellsThem() {
    var days = new ValueType(DataType.ISO_DATE, "%d.%m.%Y", false);
    Recipe fixed = FunctionCall.of("date_variance", "RANGE", "2020-05-06", "2020-05-06");
    var amounts = new ValueType(DataType.NUMERIC, null, true);

    Example ofDays = example(on(fixed, days, "14.04.2014", "soon"));

    assertThat(ofDays.changes()).containsExactly(new Change("14.04.2014", "06.05.2020"));
    assertThat(ofDays.problems()).singleElement().asString().contains("date");
    assertThat(
            example(
                    on(
                        FunctionCall.of("numeric_variance", "RANGE", "2.5", "2.5"),
                        amounts,
                        "007,50"))
                .changes())
        .containsExactly(new Change("007,50", "2,50"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"", "'“x”", "$HOME ${X}", "# /OUTFILE=x", "a\\n\\", "a\nb;c"})
  void anyTextComesBackFromTheScript(String text) throws IOException {
    Files.writeString(folder.resolve("a $b #.set"), "known\tvalue\n");
    var set = new SetFile("a $b #.set", Selection.ANY, Recipe.OWN_FIELD, text);
    Recipe label = FunctionCall.of("generalize", "[1,2]=" + text);

    assertThat(example(on(set, ValueType.TEXT, text)).changes())
        .containsExactly(new Change(text, text));
    assertThat(example(on(label, ValueType.NUMBER, "1")).changes())
        .containsExactly(new Change("1", text));
  }

  @Test
  void looksUpATablesOwnKeysWhereThereIsNoField() throws SQLException {
    String url = "jdbc:sqlite:" + folder.resolve("shop.db");
    try (var connection = DriverManager.getConnection(url);
        var statement = connection.createStatement()) {
      statement.execute("CREATE TABLE people (id INT, phone TEXT)");
      statement.execute("INSERT INTO people VALUES (7, '555-0107')");
    }
    variables.put("SLUICE_DSN_SHOP", url);
    var lookup = new TableLookup("Shop", "people", "ACCOUNT", "id", "phone", "none");

    assertThat(example(new RuleTrial(lookup, RuleSubject.in(folder))).changes())
        .containsExactly(new Change("7", "555-0107"));
  }

  @Test
  void saysWhatIsWrong() {
    assertThat(problem(FunctionCall.of("replace_chars", "*", "0", "4")))
        .isEqualTo("The start counts from 1, or from -1 at the end.");
    assertThat(problem(FunctionCall.of("replace_chars", "*", "1), CLEAR", "4"))).contains("number");
    assertThat(problem(FunctionCall.of("mask", "*", "KEEP_LAST", "")))
        .isEqualTo("Enter the count.");
    assertThat(problem(FunctionCall.of("date_variance", "DAYS", "3")))
        .isEqualTo("The rule does not fit F, whose type is ASCII.");
    assertThat(problem(new TableLookup("c", "t", "ID", "k", "v", null)))
        .isEqualTo("The rule searches for the field ID, which this job lacks.");
    assertThat(problem(new TableLookup("c", "t;PWD=x", "", "k", "v", null))).contains("semicolon");
    assertThat(problem(new ValueRange("9", "1"))).contains("holds no");
  }

  private static List<String> labels(DataType... types) {
    return RuleKind.fitting(Set.of(types)).stream().map(RuleKind::label).toList();
  }

  private String problem(Recipe recipe) {
    return on(recipe, ValueType.TEXT).problem().orElseThrow();
  }

  private RuleTrial on(Recipe recipe, ValueType type, String... values) {
    var fields = List.of(new SampleField("F", type, List.of(values)));
    return new RuleTrial(recipe, new RuleSubject(folder, fields, fields));
  }

  private Example example(RuleTrial trial) {
    return trial.example("", surroundings(), Preview.Consent.NONE, () -> false);
  }

  private Surroundings surroundings() {
    return new Surroundings(folder, variables::get, new StoreCatalog());
  }
}
