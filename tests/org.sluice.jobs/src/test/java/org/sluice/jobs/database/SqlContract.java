package org.sluice.jobs.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.StringJoiner;
import java.util.TimeZone;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sluice.engine.preview.Preview;
import org.sluice.stores.StoreCatalog;
import org.sluice.stores.connection.Browser;
import org.sluice.stores.connection.Connections;
import org.sluice.stores.connection.Profile;

/** What a job can count on from a SQL database, beyond what it can from any. */
abstract class SqlContract extends StoreContract<SqlFixture> {
  /** Values of the server's types that a copy could easily change. */
  abstract List<Specimen> specimens();

  /**
   * A value of some type.
   *
   * @param literal in SQL
   * @param text in a field without a type
   */
  record Specimen(String type, String literal, String text) {}

  @Test
  void copiesEveryTypeUnchangedInAnyTimeZone() {
    String fields = createSpecimens();
    TimeZone own = TimeZone.getDefault();
    TimeZone.setDefault(TimeZone.getTimeZone("America/New_York"));
    try {
      List<String> read =
          jobs.run(from("specimens") + fields + "/REPORT" + to("copy") + "/OUTFILE=stdout");
      List<String> queried =
          jobs.run(
              from("copy")
                  + "/QUERY=\"SELECT * FROM copy\""
                  + fields
                  + "/REPORT"
                  + to("again")
                  + "/OUTFILE=stdout");

      assertThat(read)
          .containsExactly(
              specimens().stream().map(Specimen::text).collect(Collectors.joining("|")),
              "|".repeat(specimens().size() - 1))
          .isEqualTo(queried);
    } finally {
      TimeZone.setDefault(own);
    }
    assertThat(database.query("SELECT * FROM copy"))
        .isEqualTo(database.query("SELECT * FROM specimens"))
        .isEqualTo(database.query("SELECT * FROM again"));
    assertThat(declarations("copy")).isEqualTo(declarations("specimens"));
  }

  @Test
  void loadsEveryTypeFromItsText() {
    String fields = createSpecimens();
    database.execute("DELETE FROM specimens WHERE c0 IS NULL");
    List<String> before = database.query("SELECT * FROM specimens");

    jobs.run(from("specimens") + fields + "/REPORT /OUTFILE=values.csv /PROCESS=CSV");
    jobs.run(
        "/INFILE=values.csv /PROCESS=CSV"
            + fields.replace("SEP=\"|\", ", "")
            + "/REPORT"
            + to("specimens")
            + "/CREATE");

    assertThat(database.query("SELECT * FROM specimens")).isEqualTo(before);
  }

  @Test
  void spellsValuesAsTheirFieldsDo() {
    database.execute("CREATE TABLE t (d DATE, n DECIMAL(8,2), b BOOLEAN)");
    String fields = FIELDS + "/FIELD=(d, AMERICAN_DATE) /FIELD=(n, CURRENCY) /FIELD=(b) ";
    jobs.file("in.txt", "03/09/2021|-$1,234.50|yes");

    jobs.run("/INFILE=in.txt" + fields + "/REPORT" + to("t"));

    assertThat(jobs.run(from("t") + fields + "/REPORT /OUTFILE=stdout"))
        .containsExactly("03/09/2021|-$1,234.50|true");
    assertThat(database.query("SELECT d FROM t WHERE n = -1234.5 AND b"))
        .containsExactly("2021-03-09");
  }

  @Test
  void refusesWhatAColumnWouldCutOrRound() {
    assertRefused("BIGINT", "1.5", "has too many decimals");
    assertRefused("BIGINT", "9223372036854775808", "is out of range");
    assertRefused("DOUBLE PRECISION", "9007199254740993", "has too many digits");
    assertRefused("DATE", "2021-03-09 00:00:01", "has a time of day");
    assertRefused("DATE", "2021-02-30", "is not a date");
    assertRefused("BOOLEAN", "maybe", "is neither true nor false");
  }

  @Test
  void rejectsSuchARecordAndLoadsTheOthers() {
    jobs.run(
        given("4.5|Dee|4444", "5|Eve|5555").replace(", WHOLE", "")
            + to("people")
            + "/REJECT=bad.txt");

    assertThat(people("people")).hasSize(4).contains("5|Eve|5555");
    assertThat(jobs.read("bad.txt")).startsWith("4.5|Dee|4444");
  }

  @Test
  void quotesEveryName() {
    database.execute(
        "CREATE TABLE \"Order.\"\"`? x\" (\"select\" INTEGER PRIMARY KEY, \"a \"\"`?%s\" VARCHAR(9))");

    String fields =
        FIELDS + "/FIELD=(k, EXT_FIELD=\"SELECT\") /FIELD=(v, EXT_FIELD=\"a \\\"`?%s\") ";
    String address = "'order.\"`? X;DSN=db;' /PROCESS=ODBC";
    jobs.file("in.txt", "1|'); --");

    jobs.run("/INFILE=in.txt" + fields + "/REPORT /OUTFILE=" + address + fields);
    jobs.run("/INFILE=in.txt" + fields + "/REPORT /OUTFILE=" + address + " /UPDATE=(k)" + fields);

    assertThat(jobs.run("/INFILE=" + address + fields + "/REPORT /OUTFILE=stdout"))
        .containsExactly("1|'); --");
  }

  @Test
  void bindsByPositionOnlyIfNoNameMatches() {
    assertThat(
            jobs.run(
                from("people")
                    + FIELDS
                    + "/FIELD=(a) /FIELD=(b) /FIELD=(c) /INCOLLECT=1 /REPORT /OUTFILE=stdout"))
        .containsExactly("1|Ada|1111");
    assertThat(
            jobs.failure(
                from("people")
                    + FIELDS
                    + "/FIELD=(a) /FIELD=(b) /FIELD=(card) /REPORT /OUTFILE=stdout"))
        .isEqualTo("people: there is no column a; it has _id, name, card");
  }

  @Test
  void aVariableInAQueryStaysOneValue() {
    String job =
        from("people")
            + "/QUERY=\"SELECT * FROM \\\"people\\\" WHERE \\\"name\\\" = '$WHO'\""
                .replace("\\\"", quote())
            + PEOPLE
            + "/REPORT /OUTFILE=stdout";

    assertThat(jobs.variable("WHO", "Ben").run(job)).containsExactly("2|Ben|2221");
    assertThat(jobs.variable("WHO", "\\' OR 1=1 -- ").run(job)).isEmpty();
  }

  @Test
  void aQueryChangesNothing() {
    String query = "/QUERY=\"DELETE FROM people RETURNING card\" /FIELD=(card)";

    assertThat(jobs.failure(from("people") + query + " /REPORT /OUTFILE=stdout"))
        .startsWith("people: ");
    assertUnchanged();
  }

  @Test
  void aSeededJobReadsInKeyOrder() {
    database.execute("INSERT INTO \"people\" VALUES (0, 'Zed', '9999')");

    assertThat(jobs.run("/SEED=s" + from("people") + "/FIELD=(card) /REPORT /OUTFILE=stdout"))
        .containsExactly("9999", "1111", "2221", "3333");
  }

  @Test
  void maskingInPlaceIsAllOrNothing() {
    assertThat(jobs.failure(from("people") + PEOPLE + "/REPORT" + to("people") + maskedCard(3)))
        .startsWith("people: cannot write: ");
    assertUnchanged();
  }

  @Test
  void refusesToReplaceItsOwnRowsIfThatLosesColumnsOrReferences() {
    String job =
        from("people")
            + PEOPLE
            + "/REPORT"
            + to("people")
            + "/FIELD=(_id=_id + 1, WHOLE) /FIELD=(name)";

    assertThat(jobs.failure(job)).contains("drops column card", "/UPDATE");
    createPets();
    assertThat(jobs.failure(job + " /FIELD=(card)")).contains("a foreign key of pets", "/UPDATE");
  }

  @Test
  void replacesRowsOnlyTogetherWithThoseThatWouldGoWithThem() {
    createPets();

    assertThat(jobs.failure(given("7|Gil|7777") + to("people") + "/CREATE"))
        .contains("would also change those of pets");
    jobs.run(
        given("7|Gil|7777") + to("people") + "/CREATE" + to("pets") + "/CREATE /FIELD=(owner=_id)");

    assertThat(database.rows("pets", "owner")).containsExactly("7");
  }

  @Test
  void previewsTheStartOfALongTable() {
    jobs.run(
        given(IntStream.range(4, 30_000).mapToObj(i -> i + "|x|c" + i).toArray(String[]::new))
            + to("people"));

    Preview preview = jobs.preview(from("people") + PEOPLE + "/REPORT /OUTFILE=stdout");

    assertThat(preview.problems()).isEmpty();
    assertThat(preview.isSample()).isTrue();
  }

  @Test
  void refusesToStoreCiphertextAsANumber() {
    String job =
        given("4|Dee|4444")
            + to("people")
            + "/FIELD=(_id=enc_fp_aes256_alphanum(card, \"hex:"
            + "0".repeat(64)
            + "\"))";

    assertThat(jobs.failure(job)).contains("column _id", "enc_fp_number");
  }

  @Test
  void browses() {
    try (Browser browser = browser()) {
      List<Browser.Table> tables = browser.tables(browser.schemas().getFirst());

      assertThat(browser.test()).matches("\\w+ \\d.*");
      assertThat(tables).extracting(Browser.Table::address).containsExactly("people");
      assertThat(browser.columns(tables.getFirst()))
          .extracting(column -> column.name() + " " + column.type().kind() + " " + column.key())
          .containsExactly("_id INTEGER true", "name TEXT false", "card TEXT false");
    }
  }

  /** What quotes an identifier in a script's query. */
  String quote() {
    return "\\\"";
  }

  /** Loads a text into a new column of a type, which must refuse it. */
  final void assertRefused(String type, String text, String problem) {
    database.execute("DROP TABLE IF EXISTS \"t\"", "CREATE TABLE \"t\" (\"v\" " + type + ")");
    jobs.file("in.txt", text);

    assertThat(jobs.failure("/INFILE=in.txt /FIELD=(v) /REPORT" + to("t")))
        .startsWith("in.txt:1: field v: ")
        .contains(problem);
  }

  private void createPets() {
    database.execute(
        "CREATE TABLE \"pets\" (\"owner\" BIGINT, FOREIGN KEY (\"owner\") REFERENCES \"people\" (\"_id\") ON DELETE CASCADE)",
        "INSERT INTO \"pets\" VALUES (1)");
  }

  /** Makes a row of the specimens and one of NULLs, and returns their fields. */
  private String createSpecimens() {
    var columns = new StringJoiner(", ");
    var fields = new StringBuilder(FIELDS);
    for (int i = 0; i < specimens().size(); i++) {
      columns.add("c" + i + " " + specimens().get(i).type());
      fields.append("/FIELD=(c").append(i).append(") ");
    }
    database.execute(
        "CREATE TABLE specimens (" + columns + ")",
        "INSERT INTO specimens VALUES ("
            + specimens().stream().map(Specimen::literal).collect(Collectors.joining(", "))
            + ")",
        "INSERT INTO specimens (c0) VALUES (NULL)");
    return fields.toString();
  }

  final List<String> declarations(String table) {
    try (Browser browser = browser()) {
      return browser.columns(new Browser.Table(browser.schemas().getFirst(), table, table)).stream()
          .map(column -> column.type().declaration())
          .toList();
    }
  }

  private Browser browser() {
    return StoreCatalog.browse(
        new Connections(folder, _ -> null).resolve(Profile.of("db", database.url()), folder, null));
  }

  @Test
  void doesNotMaskAViewInPlace() {
    database.execute("CREATE VIEW cards AS SELECT _id, card FROM people");

    assertThat(jobs.failure(from("cards") + "/FIELD=(_id) /FIELD=(card) /REPORT" + to("cards")))
        .contains("those of other tables", "/UPDATE");
    assertUnchanged();
  }

  @Test
  void spellsNullInTextColumnsAsTheTargetSays() {
    database.execute("CREATE TABLE t (_id BIGINT, name VARCHAR(9))");

    jobs.run(given("||") + to("t") + "/NULL_STR=\"n/a\" /FIELD=(_id) /FIELD=(name)");
    jobs.run(from("people") + PEOPLE + "/REPORT" + to("people") + "/NULL_STR=\"n/a\"");

    assertThat(database.rows("t", "_id", "name")).containsExactly("NULL|n/a");
    assertThat(people("people")).containsExactlyInAnyOrder(BEFORE[0], BEFORE[1], "3|n/a|3333");
  }
}
