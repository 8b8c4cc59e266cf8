package org.sluice.jobs.manual;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.jobs.Jobs;
import org.sluice.servers.Server;

/** Runs each script of the manual on a few records. */
class ManualScriptsTest {
  private static final Path FIRST_SCRIPT = Manual.ROOT.resolve("docs/first-script.md");
  private static final String CARD = "4111111111111111";
  private static final String MASKED = "************1111";
  private static final String ORDERS =
      "customer,card,amount,state\nIda," + CARD + ",5,open\nBo,,10,open\nAl,,7,paid\n";

  private final Jobs jobs;
  private String script;

  /** The script that a test runs. */
  @Retention(RetentionPolicy.RUNTIME)
  @interface Runs {
    String value();
  }

  ManualScriptsTest(@TempDir Path folder) {
    jobs = new Jobs(folder).variable("SLUICE_KEY", "hex:" + "07".repeat(32));
  }

  @BeforeEach
  void findScript(TestInfo test) throws IOException {
    Runs runs = test.getTestMethod().orElseThrow().getAnnotation(Runs.class);
    script = runs == null ? "" : Manual.scripts().get(runs.value());
  }

  @Test
  void everyScriptHasATestHere() throws IOException {
    Stream<String> tested =
        Stream.of(getClass().getDeclaredMethods())
            .flatMap(test -> Stream.of(test.getAnnotationsByType(Runs.class)))
            .map(Runs::value);

    assertThat(tested).containsExactlyInAnyOrderElementsOf(Manual.scripts().keySet());
  }

  @Test
  @Runs("README 1")
  void sortsAndMasks() {
    jobs.file("orders.csv", ORDERS).run(script);

    assertThat(jobs.read("safe.csv"))
        .isEqualTo("customer,masked,amount\nBo,,10\nAl,,7\nIda," + MASKED + ",5\n");
  }

  @Test
  @Runs("first-script 1")
  void describesTheFirstFile() throws IOException {
    prepareFirstScript();

    assertThat(
            jobs.run(
                "/INFILE=orders.csv "
                    + script
                    + "/SORT /KEY=AMOUNT /OUTFILE=stdout /FIELD=(AMOUNT)"))
        .containsExactly("7.00", "19.99", "120.50");
  }

  @Test
  @Runs("first-script 2")
  void refusesTheFirstDraft() throws IOException {
    prepareFirstScript();

    assertThat(jobs.errors(script))
        .singleElement()
        .satisfies(error -> assertThat(Files.readString(FIRST_SCRIPT)).contains(error));
  }

  @Test
  @Runs("first-script 3")
  void runsTheMendedDraft() throws IOException {
    prepareFirstScript();
    jobs.run(Manual.scripts().get("first-script 2").replace("/FIELD=(CARD)", script));

    assertThat(jobs.read("safe.csv"))
        .isEqualTo(
            "CARD,AMOUNT\n" + MASKED + ",120.50\n************1881,19.99\n************5559,7.00\n");
  }

  @Test
  @Runs("language 1")
  void filtersAndComputes() {
    jobs.file("orders.csv", ORDERS).run(script);

    assertThat(jobs.read("open-orders.csv"))
        .isEqualTo("customer,card,gross\nBo,,12.00\nIda," + MASKED + ",6.00\n");
  }

  @Test
  @Runs("language 2")
  void laysOutAReport() {
    assertThat(jobs.file("stock.txt", "nails|0\nglue|4\n").run(script))
        .endsWith("  1 nails               : out", "  2 glue                : low");
  }

  @Test
  @Runs("joins 1")
  void joins() {
    jobs.file("orders.csv", "id,customer\n1,10\n2,9\n").file("customers.csv", "id,name\n10,Ida\n");

    assertThat(jobs.run(script)).containsExactly("id,name", "2,", "1,Ida");
  }

  @Test
  @Runs("reports 1")
  void sums() {
    jobs.file("in.csv", "shop,price,qty\nb,2.5,2\na,1,3\nb,4,1\n");
    jobs.run(
        "/INFILE=in.csv /PROCESS=CSV /FIELD=(shop) /FIELD=(price, NUMERIC) /FIELD=(qty, NUMERIC)\n"
            + script);

    assertThat(jobs.read("totals.csv")).isEqualTo("shop,total,sales\na,3.00,1\nb,9.00,2\n");
  }

  @Test
  @Runs("protection 1")
  void protects() {
    jobs.file("people.csv", "id,name,born,city\n104729,Ida Quux,1980-05-17,Oslo\n").run(script);

    assertThat(jobs.read("masked.csv"))
        .matches("id,name,born,city\n\\d{6},[^,]+,19(79|80)-..-..,Oslo\n")
        .doesNotContain("104729", "Quux");
  }

  @Test
  @Runs("sets 1")
  void drawsAndLooksUp() {
    jobs.file("cities.set", "NY\tKings\tBrooklyn\n")
        .file("prices.set", "A7\t2024-01-01\t5\nA7\t2024-06-01\t6\n");
    shop("create schema crm", "create table crm.people as select 7 id, '555-0100' phone");
    jobs.file("in.csv", "state,county,sku,day,account\nNY,Kings,A7,2024-03-01,7\n");
    String input =
        "/INFILE=in.csv /PROCESS=CSV /FIELD=(state) /FIELD=(county) /FIELD=(sku) /FIELD=(day, ISO_DATE) /FIELD=(account)";

    assertThat(jobs.run(input + " /OUTFILE=stdout /PROCESS=CSV\n" + script).getLast())
        .matches("(S|M|extra large),Brooklyn,5,555-0100");
  }

  @Test
  @Runs("test-data 1")
  void generatesTheSameRecordsAgain() {
    List<String> lines = jobs.run(script);

    assertThat(lines).hasSize(4).startsWith("id,name,plan,joined").isEqualTo(jobs.run(script));
    assertThat(lines.getLast()).matches("3,[^,]+,(free|pro),202[0-4]-..-..");
  }

  @Test
  @Runs("json 1")
  void readsJson() {
    jobs.file(
            "people.json",
            "[{\"name\": \"Ida\", \"term\": {\"start\": 2001}, \"pets\": [\"Rex\"]}]")
        .run(script);

    assertThat(jobs.read("people.jsonl"))
        .isEqualToIgnoringWhitespace(
            "{\"name\":\"Ida\",\"term\":{\"start\":2001},\"pets\":[\"Rex\"]}");
  }

  @Test
  @Runs("xml 1")
  void readsXml() {
    jobs.file("orders.xml", "<orders><order id='1'><line><sku>A-7</sku></line></order></orders>")
        .run(script);

    assertThat(jobs.read("lines.xml"))
        .contains("<Record><ORDER_ID>1</ORDER_ID><SKU>A-7</SKU></Record>");
  }

  @Test
  @Runs("spreadsheets 1")
  void addsASheet() {
    fill(
        "\"'Invoices'!A3,HEADER;book.xlsx\"",
        "customer,n,x,due\nIda,1,x,2024-06-01\nBo,2,x,2024-01-31\n",
        "/FIELD=(customer) /FIELD=(n) /FIELD=(x) /FIELD=(due, ISO_DATE, SDEF=\"Due date\")");
    jobs.run(script);

    assertThat(list("\"'By date',HEADER;book.xlsx\" /FIELD=(customer)"))
        .containsExactly("Bo", "Ida");
  }

  @Test
  @Runs("databases 1")
  void masksATableInPlace() {
    shop(
        "create schema sales",
        "create table sales.customers(id int primary key, card_number text)",
        "insert into sales.customers values (1, '" + CARD + "')");
    jobs.run(script);

    assertThat(list("\"sales.customers;DSN=shop;\" /FIELD=(card_number)")).containsExactly(MASKED);
  }

  @Test
  @Runs("mongodb 1")
  void masksACollectionInPlace() {
    jobs.variable("SLUICE_DSN_CRM", Server.MONGODB.newDatabase().url());
    fill(
        "\"people;DSN=crm;\" /PROCESS=MONGODB",
        "card\n" + CARD + "\n",
        "/FIELD=(card, MDEF=\"billing.cards.0\")");
    jobs.run(script);

    assertThat(list("\"people;DSN=crm;\" /PROCESS=MONGODB /FIELD=(card, MDEF=\"billing.cards.0\")"))
        .containsExactly(MASKED);
  }

  private void prepareFirstScript() throws IOException {
    jobs.file("orders.csv", Manual.blocks(FIRST_SCRIPT, "csv").getFirst())
        .file("orders.ddf", Manual.scripts().get("first-script 1"));
  }

  private void shop(String... statements) {
    jobs.variable("SLUICE_DSN_SHOP", Server.POSTGRESQL.newDatabase().execute(statements).url());
  }

  private void fill(String target, String csv, String fields) {
    jobs.file("fill.csv", csv)
        .run(
            "/INFILE=fill.csv /PROCESS=CSV "
                + fields
                + " /REPORT /OUTFILE="
                + target
                + " "
                + fields);
  }

  private List<String> list(String input) {
    return jobs.run("/INFILE=" + input + " /REPORT /OUTFILE=stdout");
  }
}
