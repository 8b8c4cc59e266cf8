package org.sluice.jobs.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.jobs.Jobs;
import org.sluice.servers.Database;
import org.sluice.servers.Server;

/** What a job can count on from any database. Each kind of server has a subclass. */
public abstract class StoreContract<F extends Fixture> {
  protected static final String FIELDS = " /FIELD_PREDICATE=(SEP=\"|\", POS=1) ";
  protected static final String PEOPLE =
      FIELDS + "/FIELD=(_id, WHOLE) /FIELD=(name) /FIELD=(card) ";
  protected static final String[] BEFORE = {"1|Ada|1111", "2|Ben|2221", "3|NULL|3333"};

  @TempDir protected Path folder;
  protected F database;
  protected Jobs jobs;

  /** A new database for one test. */
  protected abstract F newDatabase();

  @BeforeEach
  final void createPeople() {
    database = newDatabase();
    database.createPeople("people", BEFORE);
    jobs = new Jobs(folder).variable("SLUICE_DSN_DB", database.url());
  }

  protected final String from(String table) {
    return " /INFILE=" + address(table);
  }

  protected final String to(String table) {
    return " /OUTFILE=" + address(table);
  }

  /** The start of a job that reads people from some lines. */
  protected final String given(String... lines) {
    jobs.file("in.txt", String.join("\n", lines));
    return "/INFILE=in.txt" + PEOPLE + "/REPORT";
  }

  protected final List<String> people(String table) {
    return database.rows(table, "_id", "name", "card");
  }

  private String address(String table) {
    return "\"" + table + ";DSN=db;\" /PROCESS=" + database.process() + " ";
  }

  @Test
  final void readsAndSorts() {
    assertThat(jobs.run(from("people") + PEOPLE + "/SORT /KEY=(card, DESC) /OUTFILE=stdout"))
        .containsExactly("3||3333", "2|Ben|2221", "1|Ada|1111");
  }

  @Test
  final void appendsByDefault() {
    jobs.run(given("4|Zoë 😀|4444") + to("people"));

    assertThat(people("people")).hasSize(4).contains(BEFORE).contains("4|Zoë 😀|4444");
  }

  @Test
  final void replacesTheRows() {
    jobs.run(given("1|New|1111") + to("people") + "/CREATE");

    assertThat(people("people")).containsExactly("1|New|1111");
  }

  @Test
  final void replacesTheRowsByNone() {
    jobs.run(given() + to("people") + "/CREATE");

    assertThat(people("people")).isEmpty();
  }

  @Test
  final void updatesOnKeysAndTheLastRecordCounts() {
    jobs.run(
        given("2|First|x", "9|Nobody|y", "2|Last|z", "1||w")
            + to("people")
            + "/UPDATE=(_id) /FIELD=(_id) /FIELD=(name)");

    assertThat(people("people"))
        .containsExactlyInAnyOrder("1|NULL|1111", "2|Last|2221", "3|NULL|3333");
  }

  @Test
  final void deletesOnKeys() {
    jobs.run(given("2|Ben|", "1|Other|", "2|Ben|") + to("people") + "/DELETE=(_id, name)");

    assertThat(people("people")).containsExactlyInAnyOrder("1|Ada|1111", "3|NULL|3333");
  }

  @Test
  final void createsAMissingTableAndKeepsNullApartFromEmptyText() {
    jobs.file("in.csv", "_id,name\n1,\n2,\"\"\n3,NULL\n4,\"a\\b\t'\"\"\r\n\\N\"\n");

    jobs.run(
        "/INFILE=in.csv /PROCESS=CSV /FIELD=(_id, POS=1, WHOLE) /FIELD=(name, POS=2) /REPORT"
            + to("copy"));
    jobs.run(
        from("copy")
            + "/FIELD=(_id, WHOLE) /FIELD=(name) /SORT /KEY=_id /OUTFILE=out.csv /PROCESS=CSV");

    assertThat(jobs.read("out.csv")).isEqualTo(jobs.read("in.csv"));
    assertThat(database.tables()).containsExactlyInAnyOrder("people", "copy");
  }

  @Test
  final void masksInPlaceThroughAnotherConnection() {
    jobs.variable("SLUICE_DSN_SAME", database.url());

    jobs.run(
        from("people") + PEOPLE + "/REPORT" + to("people").replace("=db", "=same") + maskedCard(2));

    assertThat(people("people"))
        .containsExactlyInAnyOrder("1|Ada|**11", "2|Ben|**21", "3|NULL|**33");
  }

  @Test
  final void masksOnlyTheRowsThatPassAFilter() {
    jobs.run(
        from("people") + PEOPLE + "/INCLUDE WHERE _id EQ 2 /REPORT" + to("people") + maskedCard(2));

    assertThat(people("people"))
        .containsExactlyInAnyOrder("1|Ada|1111", "2|Ben|**21", "3|NULL|3333");
  }

  @Test
  final void replacesItsOwnRowsIfTheKeyChanges() {
    jobs.run(
        from("people")
            + PEOPLE
            + "/REPORT"
            + to("people")
            + "/FIELD=(_id=_id + 1, WHOLE) /FIELD=(name) /FIELD=(card)");

    assertThat(people("people"))
        .containsExactlyInAnyOrder("2|Ada|1111", "3|Ben|2221", "4|NULL|3333");
  }

  @Test
  final void refusesToReplaceItsOwnRowsByFewer() {
    String failure =
        jobs.failure(
            from("people")
                + PEOPLE
                + "/OMIT WHERE _id EQ 2 /REPORT"
                + to("people")
                + "/FIELD=(_id=_id + 1, WHOLE) /FIELD=(name) /FIELD=(card)");

    assertThat(failure).contains("people", "/UPDATE");
    assertThat(people("people")).containsExactlyInAnyOrder(BEFORE);
  }

  @Test
  final void appendsToItsOwnSourceOnce() {
    database.createPeople("many");
    jobs.run(
        given(
                IntStream.range(0, 20_000)
                    .mapToObj(i -> i + "|" + "x".repeat(150) + "|" + i)
                    .toArray(String[]::new))
            + to("many"));

    jobs.run(
        from("many")
            + PEOPLE
            + "/REPORT"
            + to("many")
            + "/APPEND /FIELD=(_id=_id + 20000, WHOLE) /FIELD=(name) /FIELD=(card=format_strings(\"%s+\", card))");

    assertThat(database.rows("many", "card")).hasSize(40_000).contains("19999", "19999+");
  }

  @Test
  final void aBadRecordLeavesEveryTargetAsItWas() {
    jobs.file("out.txt", "old");

    String failure =
        jobs.failure(
            given("4|Dee|4444", "oops|Eve|5555")
                + to("people")
                + "/CREATE"
                + to("fresh")
                + "/OUTFILE=out.txt");

    assertThat(failure).startsWith("in.txt:2: field _id: \"oops\" is not a number");
    assertUnchanged();
    assertThat(jobs.read("out.txt")).isEqualTo("old");
  }

  @Test
  final void aRefusedRowLeavesEveryTargetAsItWasAndIsNotQuoted() {
    String failure =
        jobs.failure(
            given("4|Dee|Secret4", "5|Eve|Secret4") + to("fresh") + to("people") + "/CREATE");

    assertThat(failure).startsWith("people").doesNotContain("Secret4", "\n");
    assertUnchanged();
  }

  @Test
  final void namesAMissingTable() {
    assertThat(jobs.failure(from("absent") + PEOPLE + "/REPORT /OUTFILE=stdout"))
        .startsWith("absent: ")
        .doesNotContain("\n");
  }

  @Test
  final void aPreviewChangesNothing() {
    jobs.preview(from("people") + PEOPLE + "/REPORT" + to("people") + maskedCard(2) + to("fresh"));

    assertUnchanged();
  }

  @Test
  final void aCancelledJobLeavesEveryTableAsItWas() throws Exception {
    try (JobProcess job = startFeeding()) {
      job.interrupt();
    }

    assertUnchanged();
  }

  @Test
  final void aKilledJobLeavesEveryTableAsItWas() throws Exception {
    try (JobProcess job = startFeeding()) {
      job.kill();
    }

    assertThat(jobs.run(from("people") + PEOPLE + "/REPORT /OUTFILE=stdout")).hasSameSizeAs(BEFORE);
    assertThat(people("people")).containsExactlyInAnyOrder(BEFORE);
    assertThat(database.tables()).doesNotContain("fresh");
  }

  @Test
  final void aServerThatStopsInMidJobGetsOneLineAndKeepsItsTables() throws Exception {
    assumeTrue(database.server().isPresent(), "a file has no server");
    Server server = database.server().get();

    try (JobProcess job = startFeeding()) {
      server.kill();
      int status = job.finish();
      server.restart();

      assertThat(status).isEqualTo(1);
      assertThat(job.errors())
          .singleElement()
          .asString()
          .contains("connection db")
          .doesNotContain(Database.PASSWORD, "Exception");
    }
    assertThat(people("people")).containsExactlyInAnyOrder(BEFORE);
    assertThat(database.tables()).doesNotContain("fresh");
  }

  protected static String maskedCard(int characters) {
    return " /FIELD=(_id) /FIELD=(card=replace_chars(card, \"*\", 1, " + characters + ")) ";
  }

  protected final void assertUnchanged() {
    assertThat(people("people")).containsExactlyInAnyOrder(BEFORE);
    assertThat(database.tables()).containsExactly("people");
  }

  private JobProcess startFeeding() throws IOException {
    var job =
        new JobProcess(
            folder,
            database.url(),
            "/INFILE=stdin" + PEOPLE + "/REPORT" + to("people") + "/CREATE" + to("fresh"));
    job.feed();
    return job;
  }
}
