package org.sluice.design.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.JobDraft;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Selection;
import org.sluice.engine.resource.Surroundings;
import org.sluice.stores.StoreCatalog;

class ScriptSurveyTest {
  private static final String SOURCE =
      """
      # Nightly extract
      /INFILE=people.csv /PROCESS=CSV
          /FIELD=(ID, WHOLE_NUMBER)
          /FIELD=(CARD, CDEF="Card no.")
          /FIELD=(CONTACT)
      /REPORT
      """;
  private static final Recipe STARS = FunctionCall.of("replace_chars", "*", "1", "12");
  private static final Recipe HASH = FunctionCall.of("hmac_sha2");

  @TempDir Path folder;

  @BeforeEach
  void writeData() throws IOException {
    Files.createDirectory(folder.resolve("jobs"));
    Files.writeString(
        folder.resolve("jobs/people.csv"),
        "ID,Card no.,CONTACT\n1,4111111111111111,ida@example.org\n2,5555555555554444,bo@example.org\n");
  }

  @Test
  void givesEachFieldTheFirstRuleThatMatchesAndFits() {
    ScriptChanges found =
        matching(
            "/OUTFILE=out.csv /PROCESS=CSV\n  /FIELD=(ID) # kept\n  /FIELD=(CARD, CDEF=\"Card no.\")\n  /FIELD=(CONTACT)\n",
            rule(
                "Days", FunctionCall.of("date_variance", "DAYS", "3"), FieldMatcher.ofName("CARD")),
            rule("Cards", STARS, FieldMatcher.ofName("card no\\.")),
            rule("Mail", FunctionCall.of("mask_email", "*"), new FieldMatcher("", null, "email")),
            rule("Rest", HASH, new FieldMatcher("C.*|D", Kind.TEXT, "")));

    assertThat(found.applied(found.changes()).text())
        .isEqualTo(
            SOURCE
                + """
                /OUTFILE=out.csv /PROCESS=CSV
                  /FIELD=(ID) # kept
                  /FIELD=(MASK_CARD=replace_chars(CARD, "*", 1, 12), CDEF="Card no.")
                  /FIELD=(MASK_CONTACT=mask_email(CONTACT, "*"), CDEF="CONTACT")
                """);
    assertThat(found.changes().getFirst().subject().chosen().getFirst().values())
        .containsExactly("4111111111111111", "5555555555554444");
    assertThat(found.notes()).isEmpty();
  }

  @Test
  void changesNothingASecondTime() {
    var library = library(rule("All", HASH, FieldMatcher.ofName(".*")));
    ScriptChanges first = survey(SOURCE + "/OUTFILE=out.csv /PROCESS=CSV\n").matching(library);

    JobDraft changed = first.applied(first.changes());

    assertThat(first.changes()).hasSize(3);
    assertThat(survey(changed.text()).matching(library).changes()).isEmpty();
  }

  @Test
  void doesNotMaskWhatIsMaskedEarlier() {
    String script =
        "/INFILE=people.csv /PROCESS=CSV /FIELD=(CONTACT) /INREC /FIELD=(CONTACT=hmac_sha2(CONTACT))"
            + " /REPORT /OUTFILE=out.csv /PROCESS=CSV /FIELD=(CONTACT)";

    assertThat(
            survey(script)
                .matching(library(rule("All", HASH, FieldMatcher.ofName(".*"))))
                .changes())
        .isEmpty();
  }

  @Test
  void saysWhatItLeavesOrDoubts() {
    ScriptChanges found =
        matching(
            "/OUTFILE=\"t;DSN=x;PWD=sesame;\" /PROCESS=ODBC /UPDATE=(CONTACT)"
                + " /FIELD=(ID) /FIELD=(CARD, CLEAR) /FIELD=(CONTACT)"
                + " /FIELD=(EITHER, IF ID EQ 1 THEN CARD ELSE CONTACT)",
            rule("Names", FunctionCall.of("pseudonym", "name"), FieldMatcher.ofName(".*")));

    assertThat(found.changes()).extracting(RuleChange::section).containsOnly("t");
    assertThat(found.changes())
        .extracting(RuleChange::doubt)
        .containsExactly(
            "The script says to keep this field CLEAR.",
            "The target finds its rows by this field.");
    assertThat(found.notes())
        .containsExactly(
            "ID does not get Names. The rule does not fit ID, whose type is WHOLE_NUMBER.",
            "EITHER does not get Names. Its value is neither a copy nor an expression.");
  }

  @Test
  void leavesAScriptWithAnError() {
    ScriptChanges found =
        matching(
            "/OUTFILE=out /FIELD=(CARD) /FIELD=(NONE)",
            rule("Cards", STARS, FieldMatcher.ofName("CARD")));

    assertThat(found.changes()).isEmpty();
    assertThat(found.notes()).singleElement().asString().contains("has an error", "NONE");
  }

  static Stream<Recipe> recipes() {
    return Stream.concat(
        RuleKind.fitting(Set.of(DataType.ASCII)).stream()
            .flatMap(kind -> kind.methods(Set.of(DataType.ASCII)).stream())
            .map(RuleMethod::start),
        Stream.of(
            FunctionCall.of("pseudonym", "sets/names.set").withKey("file:demo.key"),
            FunctionCall.of("replace_chars", "\"", "-4", "4"),
            new SetFile("sets/$a.set", Selection.ROW, null, null),
            new SetFile("a.set", Selection.FIRST, Recipe.OWN_FIELD, "\\"),
            new TableLookup("My; shop", "crm.people", "id", "id", "card", null),
            new ValueRange("001", "100")));
  }

  @ParameterizedTest
  @MethodSource("recipes")
  void findsTheUsesOfAnyRule(Recipe recipe) {
    ScriptChanges made =
        matching(
            "/OUTFILE=out.csv /PROCESS=CSV /FIELD=(card)",
            rule("Old", recipe, FieldMatcher.ofName("CARD")));

    ScriptChanges found = updating(made.applied(made.changes()).text(), recipe, STARS);

    assertThat(found.applied(found.changes()).text())
        .containsIgnoringCase("/FIELD=(MASK_CARD=replace_chars(CARD, \"*\", 1, 12)");
  }

  @Test
  void updatesOnlyWhatTheRuleWroteHoweverItIsSpelt() {
    String target =
        "/OUTFILE=out.csv /PROCESS=CSV /FIELD=(A=REPLACE_CHARS( card,'*',1,12 ))"
            + " /FIELD=(B=replace_chars(CARD, \"*\", 1, 11))";

    ScriptChanges found = updating(SOURCE + target, STARS, HASH);

    assertThat(found.applied(found.changes()).text())
        .endsWith("/FIELD=(A=hmac_sha2(card)) /FIELD=(B=replace_chars(CARD, \"*\", 1, 11))");
  }

  @Test
  void anUpdatedCallReadsTheSameField() {
    String script =
        "/INFILE=people.csv /PROCESS=CSV /FIELD=(CARD) /FIELD=(CONTACT) /FIELD=(EARLY=%1$s)"
            + " /OUTFILE=out /FIELD=(MASK_CONTACT=%1$s)";

    ScriptChanges found = updating(script.formatted(STARS.spell("CARD")), STARS, HASH);

    assertThat(found.applied(found.changes()).text())
        .isEqualTo(script.formatted("hmac_sha2(CARD)"));
  }

  @Test
  void refusesAnUpdateThatWouldLeak() {
    String script =
        SOURCE.replace("(CONTACT)", "(CONTACT, PERSONAL)")
            + "/OUTFILE=out /FIELD=(A=hmac_sha2(CONTACT))";

    ScriptChanges found = updating(script, HASH, FunctionCall.of("hash_sha2"));

    assertThatThrownBy(() -> found.applied(found.changes()))
        .hasMessageContaining("no longer be protected");
  }

  @Test
  void notesAColumnThatIsTooNarrowForItsRule() {
    ScriptChanges found =
        matching(
            "/OUTFILE=out.txt /FIELD=(CARD, SIZE=16) /FIELD=(CONTACT, SIZE=32)",
            rule("Token", FunctionCall.of("hash_md5"), FieldMatcher.ofName("C.*")));

    assertThat(found.changes()).hasSize(2);
    assertThat(found.notes())
        .containsExactly(
            "Token gives CARD up to 32 characters, which do not fit its SIZE=16. Widen the field.");
  }

  @Test
  void masksAThousandColumnsInOneStep() {
    String fields =
        IntStream.range(0, 1000)
            .mapToObj(i -> "/FIELD=(C" + i + ")\n")
            .collect(Collectors.joining());
    String script =
        "/INFILE=wide.csv /PROCESS=CSV\n"
            + fields
            + "/REPORT\n/OUTFILE=out.csv /PROCESS=CSV\n"
            + fields;

    ScriptChanges found =
        survey(script).matching(library(rule("All", STARS, FieldMatcher.ofName("C\\d+"))));

    assertThat(found.applied(found.changes()).target(0).fields().list())
        .hasSize(1000)
        .allMatch(DraftField::masked);
  }

  private static Rule rule(String name, Recipe recipe, FieldMatcher matcher) {
    return new Rule(name, "", recipe, List.of(matcher));
  }

  private RuleLibrary library(Rule... rules) {
    return new RuleLibrary(folder.resolve(RuleLibrary.USUAL_NAME), List.of(rules));
  }

  private ScriptChanges matching(String target, Rule... rules) {
    return survey(SOURCE + target).matching(library(rules));
  }

  private ScriptChanges updating(String script, Recipe before, Recipe after) {
    return survey(script)
        .updating(folder, List.of(new LibraryEdits.Revision(before, new Rule("New", after))));
  }

  private ScriptSurvey survey(String script) {
    JobDraft draft = JobDraft.of(folder.resolve("jobs/job.scl"), script);
    return new ScriptSurvey(
        draft, Surroundings.of(draft.folder(), new StoreCatalog()), () -> false);
  }
}
