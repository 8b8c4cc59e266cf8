package org.sluice.jobs.copy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.design.protect.ColumnId;
import org.sluice.design.protect.Decision;
import org.sluice.design.protect.Plan;
import org.sluice.design.protect.PlanFile;
import org.sluice.design.protect.Protection;
import org.sluice.design.protect.Sample;
import org.sluice.design.protect.TablePlan;
import org.sluice.design.protect.Treatment;
import org.sluice.stores.sql.schema.Vendor;

/** The plan file, which works alike on every server. */
class PlanTest {
  private static final ColumnId EMAIL = new ColumnId("people", "email");
  private static final ColumnId WHO = new ColumnId("visits", "who");
  private static final String EMAIL_RULE = "\"rule\": \"email\"";

  private Site site;

  @BeforeEach
  void openSite(@TempDir Path folder) {
    site = new Site(Vendor.SQLITE, folder);
    site.source.execute(
        CopyContract.PEOPLE
            + "CREATE TABLE visits (who TEXT REFERENCES people (email)); INSERT INTO visits SELECT email FROM people");
  }

  private List<String> problems() {
    return site.propose(Map.of()).verify(Protection.Progress.NONE);
  }

  @Test
  void opensAStoredSampleWhole() throws IOException {
    PlanFile file = PlanFile.in(Path.of("../stored"));
    Plan plan = file.read().orElseThrow();

    assertThat(plan.source()).isEqualTo(new Plan.Place("shop", "sales"));
    assertThat(plan.target()).isEqualTo(new Plan.Place("test", ""));
    assertThat(plan.key()).isEqualTo(new Plan.Key("env:SHOP_KEY", "e4e3a439d85afbc5"));
    assertThat(plan.table("people").where()).isEqualTo("\"land\" = 'NO'");
    assertThat(plan.tables().values())
        .map(TablePlan::rows)
        .containsExactly(TablePlan.Rows.values());
    assertThat(
            plan.tables().values().stream()
                .flatMap(table -> table.columns().values().stream())
                .map(Decision::treatment))
        .containsExactlyInAnyOrder(Treatment.values());
    assertThat(plan.decision(new ColumnId("people", "Straße")))
        .isEqualTo(
            new Decision(Treatment.EXPRESSION, "mask(value, \"*\", \"ALL\")", "STREET_ADDRESS"));
    assertThat(PlanFile.text(plan)).isEqualToNormalizingNewlines(Files.readString(file.path()));
  }

  @Test
  void keepsDecisionsAndConditionsAndWritesTheSameFilesAgain() {
    site.protect(Map.of("people", "land = 'NO'"));
    site.editPlan(EMAIL_RULE, "\"rule\": \"clear\"");
    site.editPlan(
        "\"land\": \\{[^}]*",
        "\"land\": {\"rule\": \"expression\", \"expression\": \"mask(value, 'v', 'ALL')\"");
    Protection protection = site.protectAndRun();

    assertThat(site.copy.rows("SELECT who, land FROM visits JOIN people ON email = who"))
        .containsExactly("zyxwen@planted.example.org|vv");
    assertThat(protection.report())
        .containsPattern("by your decision.*\n  people.email +clear +EMAIL");
    assertThat(site.propose(Map.of()).files()).isEqualTo(protection.files());
  }

  @Test
  void masksACopiedColumnOncePersonalDataIsFoundInIt() {
    site.protect(Map.of());
    site.source.execute("UPDATE people SET land = 'ask vexmoor@example.org' WHERE id = 2");
    assertThat(site.protectAndRun().warnings())
        .singleElement()
        .asString()
        .startsWith("people.land may hold personal data");
    CopyContract.assertNothingPlanted(site.copy.dump());
  }

  @Test
  void aKeyAndItsReferencesShareOneRule() {
    Protection protection = site.protect(Map.of()).with(WHO, Treatment.TOKEN);
    assertThat(protection.plan().decision(EMAIL).treatment()).isEqualTo(Treatment.TOKEN);
    assertThat(protection.columns("visits").getFirst().choices())
        .doesNotContain(Treatment.REPLACE, Treatment.COPY);
    Sample sample = protection.preview("visits", 2, Protection.Progress.NONE);
    assertThat(sample.before()).hasSize(2).contains(List.of("zyxwen@planted.example.org"));
    assertThat(sample.after().getFirst().getFirst()).matches("[0-9a-f]{64}");

    site.editPlan("\"follow\"", "\"clear\"");
    assertThat(problems())
        .containsExactly(
            "visits.who: it shares its values with people.email, so its rule must be follow; set the rule there");
  }

  @Test
  void refusesRulesThatWouldBreakTheCopyOrLeak() {
    Protection protection = site.propose(Map.of());
    assertThat(protection.with(EMAIL, Treatment.REPLACE).problems())
        .singleElement()
        .asString()
        .startsWith(
            "people.email: the rule replace does not suit this column, which is VARCHAR(80) and unique; choose one of");
    assertThat(protection.withExpression(EMAIL, "trim(value)").problems())
        .first()
        .asString()
        .contains("reaches the target unprotected");
    assertThat(protection.withRows("people", TablePlan.Rows.NONE, "").problems())
        .containsExactly("people: it cannot be left empty, as visits refers to it");
    assertThatThrownBy(protection.with(EMAIL, Treatment.COPY)::write)
        .hasMessageContaining("the rule copy does not suit");
    assertThat(site.jobs).doesNotExist();
  }

  @Test
  void saysWhenNoRulePassesACheck() {
    site.source.execute(
        "CREATE TABLE staff (email TEXT NOT NULL CHECK (email LIKE '%.planted')); INSERT INTO staff VALUES ('zyxwen@example.planted')");
    assertThat(problems())
        .containsExactly(
            "staff: masked rows fail the check email LIKE '%.planted'; choose another rule for staff.email");
  }

  @Test
  void namesThePlaceOfAMistakeInThePlan() {
    site.protect(Map.of());
    site.editPlan(EMAIL_RULE, "\"rule\": \"e-mail\"");
    assertThatThrownBy(this::problems)
        .hasMessageMatching(".*protect.json:10:27: \"rule\" must be one of copy, clear, .*");
    site.editPlan("\"people\": \\{", "\"people\": {\"wehre\": \"id = 1\",");
    assertThatThrownBy(this::problems).hasMessageContaining("unknown key \"wehre\"");
    site.editPlan("\"version\": 1", "\"version\": 2");
    assertThatThrownBy(this::problems).hasMessageContaining("reads only plans of \"version\": 1");
  }

  @Test
  void refusesAWrongCondition() {
    assertThatThrownBy(() -> site.propose(Map.of("folk", "1")))
        .hasMessage("there is no table folk to take a subset of; there are people, visits");
    assertThatThrownBy(() -> site.propose(Map.of("people", "lnad = 1")))
        .hasMessage("people: its condition is wrong: no such column: lnad");
    assertThatThrownBy(() -> site.propose(Map.of("people", "1); SELECT (1")))
        .hasMessageContaining("semicolon");
  }

  @Test
  void leavesOtherPeoplesFilesAlone() throws IOException {
    Files.writeString(Files.createDirectory(site.jobs).resolve("people.scl"), "# mine");
    assertThatThrownBy(() -> site.protect(Map.of()))
        .hasMessageContaining("people.scl was not written by sluice protect");
    Files.move(site.jobs.resolve("people.scl"), site.jobs.resolve("mine.scl"));
    site.protect(Map.of());
    assertThat(site.read("mine.scl")).isEqualTo("# mine");
  }

  @Test
  void masksColumnsThatRepeatPersonalValues() {
    site.source.execute(
        """
      CREATE TABLE users (first_name TEXT, last_name TEXT, login TEXT UNIQUE, colour TEXT);
      INSERT INTO users VALUES ('Åse', 'Zyxwén', 'azyxwen1', 'Green'), ('Li', 'Quorvald', 'quorvald_2', 'Brown'),
        ('Omar', 'Vexmoor', 'VEXMOOR.3', 'White'), ('Ida', 'Brown', 'ib', 'Red'), ('Mei', 'White', 'mw', 'Red'), ('Jo', 'Green', 'jg', 'Red');
      CREATE TABLE changes (actor TEXT, upload TEXT, shade TEXT);
      INSERT INTO changes SELECT login, 'cv_' || last_name || '_' || first_name || '.pdf', colour FROM users""");
    Protection protection = site.protectAndRun();

    assertThat(protection.report())
        .containsPattern("users.login +scramble +it repeats values of users.last_name")
        .contains("  users: colour\n", "  changes: shade\n");
    assertThat(site.copy.dump().toLowerCase(Locale.ROOT))
        .doesNotContain("zyxw", "quorvald", "vexmoor");
    assertThat(site.copy.value("SELECT count(*) FROM changes JOIN users ON actor = login"))
        .isEqualTo("6");
  }

  @Test
  void blamesOnlyTheCheckThatNoRulePasses() {
    site.source.execute(
        """
      CREATE TABLE cards (phone TEXT CHECK (phone LIKE '+47%'), data JSON NOT NULL CHECK (data LIKE '%v%'));
      INSERT INTO cards VALUES ('+4791234567', '{"v": 1}')""");
    assertThat(problems()).singleElement().asString().endsWith("another rule for cards.data");
  }
}
