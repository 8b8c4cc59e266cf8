package org.sluice.design.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Selection;
import org.sluice.flow.file.ModelFileException;

class RuleLibraryTest {
  /** Users have files like this one, so it must never change. */
  private static final Path FORMAT_1 = Path.of("../../tests/stored/format-1.rules");

  private static final List<Rule> RULES_OF_FORMAT_1 =
      List.of(
          new Rule(
              "Cards",
              "Shows only the last four digits",
              FunctionCall.of("replace_chars", "*", "1", "12"),
              List.of(
                  new FieldMatcher("CREDIT_CARD\\d", Kind.TEXT, ""),
                  new FieldMatcher("", null, "CARD"))),
          new Rule("Blank", FunctionCall.of("mask", "", "ALL")),
          new Rule("Tokens", FunctionCall.of("hmac_sha2").withKey("env:TOKEN_KEY")),
          new Rule(
              "Surnames",
              FunctionCall.of("pseudonym", "sets/surnames.set").withKey("file:demo.key")),
          new Rule("Sizes", new SetFile("sets/sizes.set", Selection.ANY, null, null)),
          new Rule("Capitals", new SetFile("capitals.set", Selection.FIRST, "", "")),
          new Rule(
              "Phones", new TableLookup("Shop", "crm.people", "ACCOUNT", "id", "phone", "unknown")),
          new Rule(
              "Days",
              "",
              new ValueRange("2020-01-01", "2020-12-31"),
              List.of(new FieldMatcher("", Kind.DATE, ""))));

  @TempDir Path folder;

  @Test
  void opensTheFirstFormatWhole() throws ModelFileException {
    assertThat(RuleLibrary.read(FORMAT_1).rules()).isEqualTo(RULES_OF_FORMAT_1);
  }

  @Test
  void writesWhatItReadUnchanged() throws ModelFileException, IOException {
    new RuleLibrary(file(), RULES_OF_FORMAT_1).write();

    assertThat(file()).hasSameTextualContentAs(FORMAT_1, StandardCharsets.UTF_8);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {" ", " a ", "\"'<&>]]>", "a\nb\r\n\tc\r", "$HOME \\ #", "Zoë 😀\u0085\u2028"})
  void keepsAnyText(String text) throws ModelFileException {
    var rules =
        List.of(
            new Rule("A", text, FunctionCall.of("generalize", "[1,2]=" + text, text), List.of()),
            new Rule("B", new TableLookup("c", "t", "", "k", "v", text)));

    new RuleLibrary(file(), rules).write();

    assertThat(RuleLibrary.read(file()).rules()).isEqualTo(rules);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          version="1">       | version="2">        | has format 2
          </rules:Library>   | ''                  | is damaged
          name="Blank"       | name="cards"        | rule cards: Its name is used twice
          name="Blank"       | name=" "            | Give the rule a name
          hmac_sha2          | hmac_sha9           | No rule calls hmac_sha9
          <argument>12</argument> | ''             | No rule calls replace_chars
          env:TOKEN_KEY      | open sesame         | never holds a key
          select="FIRST"     | select="BEST"       | no select BEST
          type="date"        | type="day"          | no type day
          CREDIT_CARD\\d     | *CARD               | no regular expression
          low="2020-01-01"   | low="1]}, CLEAR"    | The bounds are
          "ACCOUNT"          | "A] DEFAULT=B"      | must be the name of a field
          <range             | <call function="ccn_gen"/><range | exactly one of
          """)
  void refusesAndKeepsAFileThatItCannotRead(String part, String replacement, String reason)
      throws IOException {
    String text = Files.readString(FORMAT_1).replace(part, replacement);
    Files.writeString(file(), text);

    assertThatThrownBy(() -> RuleLibrary.read(file())).hasMessageContaining(reason);
    assertThatThrownBy(() -> new RuleLibrary(file(), List.of()).write())
        .hasMessageEndingWith("it is left as it is");
    assertThat(Files.readString(file())).isEqualTo(text);
  }

  @Test
  void storesNoKey() {
    var asKey = new Rule("A", FunctionCall.of("enc_aes256").withKey("open sesame"));
    var asArgument = new Rule("A", FunctionCall.of("enc_aes256", "open sesame"));

    for (Rule rule : List.of(asKey, asArgument)) {
      assertThatThrownBy(() -> new RuleLibrary(file(), List.of(rule)).write())
          .isInstanceOf(ModelFileException.class)
          .hasMessageNotContaining("sesame");
    }
    assertThat(file()).doesNotExist();
  }

  @Test
  void givesPathsThatStartAtTheJob() {
    List<Rule> rules = new RuleLibrary(file(), RULES_OF_FORMAT_1).rulesFor(folder.resolve("jobs"));

    assertThat(rules.subList(3, 5).stream().map(rule -> rule.recipe().spell("F")))
        .containsExactly(
            "pseudonym(F, \"../sets/surnames.set\", \"file:../demo.key\")",
            "SET=\"../sets/sizes.set\"");
  }

  @Test
  void undoesEachEditAndKnowsWhatWasRevised() {
    var edits = new LibraryEdits(new RuleLibrary(file(), RULES_OF_FORMAT_1), () -> {});
    var revised = new Rule("Card numbers", FunctionCall.of("enc_fp_card"));

    edits.replace(0, revised);
    edits.move(0, 2);
    edits.remove(0);
    edits.add(new Rule("Ids", FunctionCall.of("uuid_gen")));
    List<Rule> edited = edits.rules();
    assertThat(edits.undoable()).contains("Add Ids");
    while (edits.undoable().isPresent()) {
      assertThat(edits.isDirty()).isTrue();
      edits.undo();
    }
    assertThat(edits.rules()).isEqualTo(RULES_OF_FORMAT_1);
    assertThat(edits.isDirty()).isFalse();
    while (edits.redoable().isPresent()) {
      edits.redo();
    }

    assertThat(edits.rules()).isEqualTo(edited).element(1).isEqualTo(revised);
    assertThat(edits.markSaved(edits.snapshot(file())))
        .containsExactly(new LibraryEdits.Revision(RULES_OF_FORMAT_1.getFirst().recipe(), revised));
    assertThat(edits.isDirty()).isFalse();
  }

  private Path file() {
    return folder.resolve(RuleLibrary.USUAL_NAME);
  }
}
