package org.sluice.jobs.copy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.design.protect.ColumnEntry;
import org.sluice.design.protect.Protection;
import org.sluice.design.protect.Treatment;
import org.sluice.stores.sql.schema.Vendor;

/** What {@code protect} promises on every server. */
abstract class CopyContract {
  static final String PEOPLE =
      """
      CREATE TABLE people (id INTEGER PRIMARY KEY, email VARCHAR(80) UNIQUE, land VARCHAR(40));
      INSERT INTO people VALUES (1, 'zyxwen@planted.example.org', 'NO'), (2, 'quorvald@planted.example.org', 'PE');
      """;

  private static final List<String> JOINS =
      List.of(
          "customers c JOIN addresses a ON c.email = a.owner",
          "customers c JOIN customers r ON r.id = c.referrer",
          "orders JOIN cards ON card_number = paid_with",
          "orders JOIN employees ON ssn = seller",
          "employees e JOIN employees b ON b.ssn = e.boss JOIN departments d ON d.id = e.department",
          "departments JOIN employees ON ssn = head",
          "shipments JOIN "
              + Shop.LINES
              + " ON (order_id, line) = (\"order\", \"Line No\") JOIN products p ON p.id = product",
          "buyers");

  private static final String TWINS =
      "SELECT count(DISTINCT email), count(DISTINCT phone), count(notes), count(NULLIF(notes, '')) FROM customers";

  Site site;
  Db source;
  Db copy;
  Path folder;

  abstract Vendor vendor();

  /** The types, keys, indexes and constraints of a database, as its server describes them. */
  abstract List<String> structure(Db db);

  /** A query of the numbers from 10 to 1,000,000, in a column named n. */
  abstract String million();

  @BeforeEach
  void openSite(@TempDir Path temporary) {
    folder = temporary;
    site = new Site(vendor(), folder);
    source = site.source;
    copy = site.copy;
  }

  static void assertNothingPlanted(String text) {
    String lower = text.toLowerCase(Locale.ROOT);
    assertThat(Shop.PLANTED).noneMatch(lower::contains);
  }

  @Test
  void copiesADozenTablesWithEveryConstraintAndNoPersonalValue() {
    Shop.build(source);
    Protection protection = site.protectAndRun();

    assertThat(protection.notCopied())
        .contains("view favourite, which spells out a personal value");
    assertThat(source.dump().toLowerCase(Locale.ROOT))
        .contains("zyxwen", "vexmoor", "4111111111111111");
    assertNothingPlanted(copy.dump());
    protection.files().values().forEach(CopyContract::assertNothingPlanted);
    for (String join : JOINS) {
      String count = "SELECT count(*) FROM " + join;
      assertThat(copy.value(count)).as(join).isEqualTo(source.value(count)).isNotEqualTo("0");
    }
    for (String same :
        List.of(
            TWINS,
            "SELECT * FROM products",
            "SELECT * FROM events",
            "SELECT id, joined, country FROM customers")) {
      assertThat(copy.rows(same)).containsExactlyInAnyOrderElementsOf(source.rows(same));
    }
    String births = "SELECT id, birth_date FROM customers";
    assertThat(copy.rows(births)).doesNotContainAnyElementsOf(source.rows(births));

    List<String> first = copy.rows("SELECT * FROM customers ORDER BY id");
    source.execute("DROP VIEW favourite");
    assertSameStructure();
    site.run();
    assertSameStructure();
    assertThat(copy.rows("SELECT * FROM customers ORDER BY id")).isEqualTo(first);
    copy.execute(
        "INSERT INTO customers (email, first_name, last_name, joined, country) VALUES ('new', 'N', 'N', '2026-01-01', 'JP')");
    assertThat(copy.value("SELECT id FROM customers WHERE email = 'new'")).isEqualTo("61");
    assertThatThrownBy(() -> copy.execute("INSERT INTO stock VALUES (99, 1)"))
        .hasMessageMatching("(?is).*foreign key.*");
  }

  @Test
  void findsOneValueInAMillion() {
    source.execute(
        "CREATE TABLE events (id INTEGER, detail VARCHAR(60)); INSERT INTO events SELECT n, CASE n WHEN 987654"
            + " THEN 'sent to zyxwen@planted.example.org' ELSE 'step ' || n END FROM ("
            + million()
            + ") numbers");
    site.protectAndRun();
    assertThat(copy.rows("SELECT count(*), detail FROM events GROUP BY detail"))
        .containsExactly("999991|redacted");
    assertNothingPlanted(copy.dump());
  }

  @Test
  void aSubsetHoldsWhatDependsOnItsRowsAndAllThatThoseReferTo() {
    Shop.build(source);
    Protection protection =
        site.protect(Map.of("CUSTOMERS", "id = 1 -- the first\n AND country = 'NO'"));
    site.run();

    // Customer 1 referred 11, and so on. Customer 5 paid with 1's card.
    assertThat(ids("orders")).containsExactly("1", "5", "11", "21", "31", "41", "51");
    assertThat(ids("customers")).isEqualTo(ids("orders"));
    assertThat(ids("shipments")).isEqualTo(ids("orders"));
    assertThat(ids("addresses")).containsExactly("1", "11", "21", "31", "41", "51");
    assertThat(ids("products")).containsExactly("1", "2");
    assertThat(ids("departments")).containsExactly("1", "2");
    assertThat(ids("events")).containsExactly("1", "2", "3");
    assertThat(copy.value("SELECT count(*) FROM employees")).isEqualTo("4");
    assertThat(copy.rows("SELECT code FROM countries")).containsExactlyInAnyOrder("NO", "PE");
    assertThat(copy.rows("SELECT * FROM stock")).isEmpty();
    assertThat(protection.report()).contains("Copied without rows:\n  stock\n");

    source.execute("UPDATE customers SET referrer = 51 WHERE id = 4");
    site.run();
    assertThat(ids("customers")).contains("4", "54");
    assertThat(ids("departments")).containsExactly("1", "2", "3");
  }

  @Test
  void aSubsetMayStartInACycle() {
    Shop.build(source);
    site.protect(Map.of("departments", "id = 3"));
    site.editPlan("\"stock\": \\{", "\"stock\": {\"rows\": \"all\",");
    site.editPlan("\"events\": \\{", "\"events\": {\"rows\": \"none\",");
    site.protectAndRun();
    assertThat(ids("orders")).containsExactly("4");
    assertThat(copy.value("SELECT count(*) FROM employees")).isEqualTo("1");
    assertThat(ids("products")).containsExactly("1", "2", "3");
    assertThat(ids("events")).isEmpty();
    assertThat(site.jobs.resolve("events.scl")).doesNotExist();
  }

  @Test
  void followsALongChainOfSelfReferences() {
    source.execute(
        "CREATE TABLE posts (id INTEGER PRIMARY KEY, answers INTEGER, FOREIGN KEY (answers) REFERENCES posts (id));"
            + IntStream.range(1, 1500)
                .mapToObj(id -> "(" + id + ", " + (id - 1) + ")")
                .collect(
                    Collectors.joining(
                        ", ", "INSERT INTO posts VALUES (0, NULL), (-1, NULL), ", "")));
    site.protect(Map.of("posts", "id = 200"));
    site.run();
    assertThat(copy.value("SELECT count(*), min(id) FROM posts")).isEqualTo("1500|0");
  }

  @Test
  void takesASubsetOfManyTablesThatEachReferToTwoOthers() {
    buildLattice(12);

    source.execute("UPDATE t11 SET b = 2 WHERE id = 1");
    site.protect(Map.of("t0", "id = 1"));
    site.run();
    assertThat(ids("t0")).containsExactly("1", "2");
    assertThat(ids("t10")).containsExactly("1");
  }

  @Test
  void uniqueValuesStayUniqueAndFitTheirColumns() {
    source.execute(
        "CREATE TABLE people (phone INTEGER NOT NULL UNIQUE, mobile INTEGER, email VARCHAR(24) UNIQUE, birth_date DATE UNIQUE,"
            + " last_name VARCHAR(5), password VARCHAR(12), dob DATE CHECK (dob >= '1900-01-01'));"
            + IntStream.range(0, 400)
                .mapToObj(
                    i ->
                        "(%d, 2147483647, 'zyxwen%d@example.org', '%s', 'Berg', 'hunter%d', '1900-01-01')"
                            .formatted(
                                2_025_550_000 + i, i, LocalDate.of(1980, 1, 1).plusDays(i), i))
                .collect(Collectors.joining(", ", "INSERT INTO people VALUES ", "")));
    Protection protection = site.protectAndRun();
    assertThat(protection.columns("people")).noneMatch(ColumnEntry::isClear);
    assertThat(
            copy.value(
                "SELECT count(DISTINCT phone), count(DISTINCT email), count(DISTINCT birth_date), max(length(email)),"
                    + " max(length(last_name)), max(length(password)) FROM people"))
        .isEqualTo("400|400|400|21|5|12");
    assertThat(
            copy.rows(
                "SELECT 1 FROM people WHERE phone BETWEEN 2025550000 AND 2025550399 OR mobile = 2147483647"))
        .isEmpty();
  }

  @Test
  void everyTreatmentThatIsOfferedRuns() {
    boolean postgres = vendor() == Vendor.POSTGRESQL;
    String binaryKey = postgres ? "BYTEA" : vendor() == Vendor.MARIADB ? "VARBINARY(16)" : "BLOB";
    source.execute(
        """
    CREATE TABLE keyed (id %1$s PRIMARY KEY, api_token UUID UNIQUE, card VARCHAR(19), pay DECIMAL(8, 2), seen TIMESTAMP NULL, doc %2$s);
    CREATE TABLE referring (id %1$s, FOREIGN KEY (id) REFERENCES keyed (id));
    INSERT INTO keyed VALUES (%3$s, '18dfec4f-2599-4d97-aec6-d81a2321fd9f', '4111111111111111', 120.50, '2024-01-02 03:04:05', '[1]');
    INSERT INTO referring VALUES (%3$s)"""
            .formatted(
                binaryKey, postgres ? "JSONB" : "JSON", postgres ? "'zyxwen'" : "x'7a797877656e'"));
    Protection proposed = site.propose(Map.of());
    List<ColumnEntry> columns = proposed.columns("keyed");
    for (int round = 0;
        round
            < columns.stream().mapToInt(column -> column.choices().size()).max().orElseThrow() - 1;
        round++) {
      Protection chosen = proposed;
      for (ColumnEntry column : columns) {
        chosen =
            chosen.with(column.id(), column.choices().get(round % (column.choices().size() - 1)));
      }
      chosen.write();
      site.run();
      assertThat(copy.rows("SELECT * FROM keyed"))
          .hasSize(1)
          .isNotEqualTo(source.rows("SELECT * FROM keyed"));
    }
    site.propose(Map.of()).with(columns.getFirst().id(), Treatment.TOKEN).write();
    site.run();
    assertThat(copy.value("SELECT count(*) FROM keyed JOIN referring USING (id)")).isEqualTo("1");
  }

  @Test
  void stopsWhenTheSourceGainsAColumnOrATable() {
    source.execute(PEOPLE);
    site.protectAndRun();
    source.execute(
        "ALTER TABLE people ADD phone VARCHAR(20); CREATE TABLE notes (id INTEGER); DELETE FROM people WHERE id = 2");

    assertThat(site.failure())
        .contains(
            "1-check.sql",
            "a new table notes",
            "table people has a new column phone",
            "run sluice protect again");
    assertThat(ids("people")).containsExactly("1", "2");
    assertThat(site.protectAndRun().warnings()).contains("people.phone is new");
    assertThat(ids("people")).containsExactly("1");

    source.execute("DROP TABLE notes");
    assertThat(site.failure()).contains("1-check.sql", "notes");
    site.protectAndRun();
    assertThatThrownBy(() -> ids("notes")).hasMessageContaining("notes");
  }

  @Test
  void replacesOnlyACopyThatItMade() {
    source.execute(PEOPLE);
    copy.execute(
        "CREATE TABLE people (id INTEGER); INSERT INTO people VALUES (7); CREATE TABLE mine (id INTEGER); INSERT INTO mine VALUES (8)");
    site.protect(Map.of());
    assertThat(site.failure())
        .contains("people is in the way, and is not part of a copy that Sluice made");
    assertThat(ids("people")).containsExactly("7");

    copy.execute("DROP TABLE people");
    site.run();
    site.run();
    assertThat(ids("people")).containsExactly("1", "2");
    assertThat(ids("mine")).containsExactly("8");
  }

  @Test
  void neverWritesToTheSource() {
    source.execute(PEOPLE);
    site.protect(Map.of());
    List<String> before = structure(source);
    site.connect(source.url(), source.url());

    assertThatThrownBy(() -> site.propose(Map.of()))
        .hasMessageContaining("leads to the source itself");
    assertThat(site.failure()).contains("people is in the way");
    assertThat(structure(source)).isEqualTo(before);
    assertThat(source.value("SELECT email FROM people WHERE id = 1"))
        .isEqualTo("zyxwen@planted.example.org");
  }

  @Test
  void aRunThatFailsLeavesTheOldCopyAndNothingElse() {
    source.execute(PEOPLE);
    site.protectAndRun();
    List<String> before = structure(copy);
    source.execute("DELETE FROM people WHERE id = 2");
    site.useKey("hex:" + "00".repeat(32));

    assertThat(site.failures(_ -> {})).singleElement().asString().contains("/KEY_CHECK expects");
    assertThat(ids("people")).containsExactly("1", "2");
    assertThat(structure(copy)).isEqualTo(before);
    assertThatThrownBy(() -> site.propose(Map.of())).hasMessageContaining("pins the key");
  }

  @Test
  void allJobsReadOneSnapshot() {
    source.execute(
        PEOPLE + "CREATE TABLE visits (id INTEGER, who INTEGER); INSERT INTO visits VALUES (1, 1)");
    allowWritersBesideReaders();
    site.protect(Map.of());
    assertThat(site.failures(job -> source.execute("DELETE FROM " + job.replace(".scl", ""))))
        .isEmpty();
    assertThat(source.rows("SELECT * FROM visits")).isEmpty();
    assertThat(copy.value("SELECT count(*) FROM people JOIN visits ON who = people.id"))
        .isEqualTo("1");
  }

  @Test
  void theRunnerKeepsTheCopyWholeUnderAWriterAndAKill() throws Exception {
    allowWritersBesideReaders();
    try (var night = new Night(site, folder)) {
      long first = night.run();
      night.runAndKill();
      long afterKill = night.generation();
      long second = night.run();
      assertThat(List.of(first, afterKill, second, night.run())).isSorted();
      assertThat(second).isGreaterThan(first);
    }
    assertSameStructure();
  }

  void allowWritersBesideReaders() {}

  void assertSameStructure() {
    assertThat(structure(copy)).containsExactlyElementsOf(structure(source));
  }

  /** Tables of three rows, in which each refers to the two before it. */
  void buildLattice(int tables) {
    source.execute(
        IntStream.range(0, tables)
            .mapToObj(
                i ->
                    """
    CREATE TABLE t%d (id INTEGER PRIMARY KEY, a INTEGER, b INTEGER, FOREIGN KEY (a) REFERENCES t%d (id), FOREIGN KEY (b) REFERENCES t%d (id));
    INSERT INTO t%1$d VALUES (1, 1, 1), (2, 2, 2), (3, 3, 3);"""
                        .formatted(i, Math.max(0, i - 1), Math.max(0, i - 2)))
            .collect(Collectors.joining()));
  }

  List<String> ids(String table) {
    return copy.rows("SELECT id FROM " + table + " ORDER BY id");
  }
}
