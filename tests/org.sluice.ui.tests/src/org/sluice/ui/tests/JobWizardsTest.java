package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.sluice.ui.tests.JobPages.awaitSample;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IPageLayout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.ui.tests.driver.Dialogs;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.Rows;
import org.sluice.ui.tests.driver.Screenshot;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

/** New Masking, Join and Test Data Job, and what all the job wizards share. */
class JobWizardsTest {
  private static final String ORDERS =
      """
      order_no,customer_id,region,total
      1,7,North,10.00
      2,8,South,5.50
      3,7,North,2.25
      4,9,West,oops
      """;

  @RegisterExtension final Workbench workbench = new Workbench();

  @Test
  void finishWaitsUntilEachPersonalFieldIsDealtWith() throws Exception {
    JobPages.copyPatients(workbench);
    User.choose("Help", "Welcome");
    Screenshot.take("welcome");
    User.click("New Masking Job");
    User.fill("Project or folder:", "jobs");
    Dialogs.next("Data Sources");
    JobPages.addTable("Add Data Source...", "nightly", "PATIENT_RECORD");
    Dialogs.next("Data Targets");
    User.click("Add Data Target...");
    Screenshot.take("masking-target");
    Dialogs.close("OK");

    Dialogs.next("Personal Fields");
    Dialogs.awaitMessage("mask-out.csv would get IDNUMBER, NAME, EMAIL and 5 more");
    assertFalse(Dialogs.isEnabled("Next >") || Dialogs.isEnabled("Finish"));
    Rows fields = Rows.under("Field");
    fields.tick("IDNUMBER", true);
    fields.awaitCell("IDNUMBER", "Written as", "kept clear");
    fields.select("SSN");
    User.click("Remove");
    Ui.await("SSN to go", () -> !fields.texts().contains("SSN"));
    Screenshot.take("masking-personal");
    User.click("Mask All");
    Ui.await("masked rows", () -> Widgets.column("MASK_NAME").contains("W************"));
    Screenshot.take("tutorial-personal");
    Dialogs.next("Script");
    JobPages.finishAndRun("mask.scl");

    assertEquals(
        1, workbench.read("mask.scl").lines().filter(line -> line.contains("CLEAR")).count());
    String masked = workbench.read("mask-out.csv");
    assertTrue(
        masked.startsWith(
            "IDNUMBER,NAME,AGE,EMAIL,PHONE,CREDIT_CARD1,CREDIT_CARD2,DRIVING_LICENSE,CITY,"),
        masked);
    assertTrue(
        masked.contains(
            "P10084,W************,36,*************@*******.***,***-**55,************0458,"),
        masked);
  }

  @Test
  void fixedColumnsHaveRoomForTheLongestValue() throws Exception {
    String title = "On the Origin of Species by Means of Natural Selection";
    workbench.write("books.csv", "year,title\n1815,Emma\n1859," + title + "\n");
    JobPages.start("New Sort Job", "books");
    Dialogs.next("Data Sources");
    JobPages.addFile("Add Data Source...", "books.csv");
    Dialogs.next("Sort");
    User.fill("Input Fields:", "ye");
    User.click("Add Key");
    Dialogs.next("Data Targets");
    User.click("Add Data Target...");
    Ui.awaitEqual(
        "books-out.csv",
        () -> Ui.display().getFocusControl() instanceof Text text ? text.getSelectionText() : "");
    User.fill("File:", "books.txt");
    User.select("Fixed columns");
    Dialogs.close("OK");
    Dialogs.next("Script");
    JobPages.finishAndRun("books.scl");

    assertTrue(workbench.read("books.txt").contains("1859" + title));
  }

  @Test
  void joinsTwoFiles() throws Exception {
    workbench.write("customers.csv", "id,firm\n7,Acme\n8,Borel\n5,Idle\n");
    workbench.write("orders.csv", ORDERS.replace("oops", "1.00"));
    JobPages.start("New Join Job", "sales");
    Dialogs.next("Data Sources");
    JobPages.addFile("Add Data Source...", "customers.csv");
    Dialogs.awaitMessage("Add the second source");
    JobPages.addFile("Add Data Source...", "orders.csv");

    Dialogs.next("Join");
    Rows matches = Rows.under("Rows match if");
    matches.await("ID = CUSTOMER_ID");
    matches.select("ID = CUSTOMER_ID");
    User.click("Remove Match");
    Dialogs.awaitMessage("Select a field on each side");
    Rows.under("Left field").select("ID");
    Rows.under("Right field").select("CUSTOMER_ID");
    User.click("Add Match");
    awaitSample("FIRM", "Acme", "Acme", "Borel");
    User.select("Every left row, matched or not (left outer join)");
    awaitSample("FIRM", "Idle", "Acme", "Acme", "Borel");
    Screenshot.take("join");

    Dialogs.next("Data Targets");
    JobPages.addFile("Add Data Target...", "sales.csv");
    Dialogs.next("Script");
    JobPages.finishAndRun("sales.scl");
    assertEquals(
        """
        id,firm,order_no,customer_id,region,total
        5,Idle,,,,
        7,Acme,1,7,North,10.00
        7,Acme,3,7,North,2.25
        8,Borel,2,8,South,5.50
        """,
        workbench.read("sales.csv"));
  }

  @Test
  void generatesTheRowsThatItShowed() throws Exception {
    JobPages.start("New Test Data Job", "people");
    Dialogs.next("Generated Fields");
    Rows.under("Kind of value")
        .select("Row number", "Full name", "E-mail address", "Date of birth");
    User.click("Add Field");
    Rows.under("Field").await("ID", "NAME", "EMAIL", "BORN");
    Rows.under("Field").select("BORN");
    User.click("Move Up");
    Rows.under("Field").await("ID", "NAME", "BORN", "EMAIL");
    User.fill("Rows:", "many");
    Dialogs.awaitMessage("INCOLLECT");
    User.fill("Rows:", "25");
    User.fill("Seed:", "spring");
    awaitSample("ID", "1", "2");
    Screenshot.take("test-data");

    Dialogs.next("Sort");
    Dialogs.next("Data Targets");
    JobPages.addFile("Add Data Target...", "people.csv");
    Ui.awaitEqual(25, () -> Widgets.column("NAME").size());
    List<String> shown = Ui.read(() -> Widgets.column("NAME"));
    Dialogs.next("Script");
    JobPages.finishAndRun("people.scl");

    List<String> lines = workbench.read("people.csv").lines().toList();
    assertEquals("ID,NAME,BORN,EMAIL", lines.getFirst());
    assertEquals(shown, lines.stream().skip(1).map(line -> line.split(",", -1)[1]).toList());
  }

  @Test
  void filtersRejectsAndSums() throws Exception {
    workbench.write("orders.csv", ORDERS + "5,7,North,4.00\n");
    workbench.write(
        "orders.ddf", "/FIELD=(REGION, POSITION=3)\n/FIELD=(TOTAL, TYPE=NUMERIC, POSITION=4)\n");
    JobPages.start("New Sort Job", "totals");
    Dialogs.next("Data Sources");
    JobPages.addFile("Add Data Source...", "orders.csv");
    User.click("Add Existing Metadata...");
    Rows.under("Path from the job").select("orders.ddf");
    User.untick("Copy the fields into the job, instead of reading the file on every run");
    Dialogs.close("OK");
    filterTheSource();

    Dialogs.next("Sort");
    JobPages.addKey("REGION");
    User.tick("Descending");
    awaitSample("REGION", "South", "North");
    Dialogs.next("Data Targets");
    JobPages.addFile("Add Data Target...", "totals.txt");
    sumTheTarget();
    Dialogs.next("Script");
    JobPages.finishAndRun("totals.scl");

    assertTrue(workbench.read("totals.scl").contains("/SPECIFICATION=orders.ddf"));
    assertEquals(
        "By \"region\"\nSouth;5.50;5.50\nNorth;4.00;14.00\nEnd\n", workbench.read("totals.txt"));
    assertTrue(workbench.read("bad.txt").contains("4,9,West,oops"));
  }

  private static void filterTheSource() {
    User.click("Source Options...");
    User.fill("where:", "TOTL GT 3");
    Dialogs.awaitMessage("TOTAL?");
    assertFalse(Dialogs.isEnabled("OK"));
    User.fill("where:", "");
    User.fill("Field:", "TOTAL");
    User.select("is more than");
    User.fill("Value:", "3");
    User.click("Add");
    User.fill("Reject file:", "bad.txt");
    Ui.awaitEqual("TOTAL GT 3", () -> Widgets.value("where:"));
    Ui.awaitEqual(List.of("10.00", "5.50", "4.00"), () -> JobPages.sample("TOTAL"));
    Screenshot.take("source-options");
    Dialogs.close("OK");
  }

  private static void sumTheTarget() {
    User.click("Target Options...");
    User.fill("Separator:", "Semicolon");
    User.fill("Frame:", "");
    User.fill("Header:", "By \"region\"");
    User.fill("Footer:", "End");
    awaitSample("REGION", "South");
    Screenshot.take("target-writing");
    User.clickTab("Rows");
    Screenshot.take("target-rows");
    User.clickTab("Aggregates");
    User.fill("of:", "TOTAL");
    User.fill("for each:", "REGION");
    User.click("Add Aggregate");
    awaitSample("SUM_TOTAL", "5.50", "14.00");
    Screenshot.take("target-aggregates");
    Dialogs.close("OK");
  }

  @Test
  void backKeepsTheJobAndCancelLeavesNothing() throws Exception {
    workbench.write("orders.csv", ORDERS);
    JobPages.start("New Sort Job", "a/b");
    Dialogs.awaitMessage("invalid character");
    User.fill("File name:", "first");
    User.fill("Project or folder:", "elsewhere");
    Dialogs.next("Data Sources");
    JobPages.addFile("Add Data Source...", workbench.path("orders.csv").toString());
    Rows.under("Source").await("../jobs/orders.csv");
    User.click("Discover Metadata...");
    User.fill("File name:", "orders");
    Dialogs.next("Data Source Identification");
    Dialogs.next("Field Data Viewer and Editor");
    User.click("Finish");
    User.click("No");
    Dialogs.awaitPage("Data Sources");
    Path project = workbench.path("../elsewhere");
    assertTrue(Files.exists(project.resolve("orders.ddf")));

    Dialogs.back("Job");
    User.fill("Project or folder:", "jobs/deep");
    Dialogs.next("Data Sources");
    Rows.under("Source").await("../orders.csv");
    awaitSample("REGION", "North", "South");
    Dialogs.close("Cancel");
    Ui.await(
        "the folders to go", () -> !Files.exists(project) && !Files.exists(workbench.path("deep")));
  }

  @Test
  void startsFromTheSelectedFileAndUpdatesATable() throws Exception {
    JobPages.copyPatients(workbench);
    workbench.write("moves.csv", "idnumber,city\nP10084,Boise\n");
    User.expand("jobs");
    User.clickTreeRow("moves.csv");
    Ui.read(() -> Ui.page().showView(IPageLayout.ID_PROJECT_EXPLORER));
    User.choose("File", "New", "Sort Job...");
    Dialogs.next("Data Sources");
    awaitSample("CITY", "Boise");
    Dialogs.next("Sort");
    JobPages.addKey("IDNUMBER");
    Dialogs.next("Data Targets");
    JobPages.addTable("Add Data Target...", "nightly", "PATIENT_RECORD");
    User.click("Target Options...");
    User.fill("If it exists:", "Update the rows that match");
    Dialogs.awaitMessage("Choose the fields on which rows are matched");
    User.fill("Match on:", "IDNUMBER");
    Screenshot.take("target-table");
    Dialogs.close("OK");
    Dialogs.next("Script");
    JobPages.finishAndRun("sort.scl");

    User.choose("Sluice", "New Masking Job...");
    Dialogs.next("Data Sources");
    JobPages.addTable("Add Data Source...", "nightly", "PATIENT_RECORD");
    Ui.await("the new city", () -> JobPages.sample("CITY").contains("Boise"));
    assertEquals(24, Ui.read(() -> JobPages.sample("CITY").size()));
  }

  @Test
  void asksBeforeItReplacesAFile() throws Exception {
    workbench.write("people.scl", "# mine");
    workbench.write("orders.csv", ORDERS);
    JobPages.start("New Test Data Job", "people");
    Dialogs.awaitMessage("people.scl exists");
    Dialogs.next("Generated Fields");
    User.click("Like a Source...");
    User.fill("File:", "orders.csv");
    Dialogs.close("OK");
    Rows.under("Field").await("ORDER_NO", "CUSTOMER_ID", "REGION", "TOTAL");
    Rows.under("Kind of value").open("UUID");
    Dialogs.next("Sort");
    Dialogs.next("Data Targets");
    JobPages.addFile("Add Data Target...", "people.csv");
    Dialogs.next("Script");

    User.click("Finish");
    Dialogs.await("Replace");
    Dialogs.close("Cancel");
    assertEquals("# mine", workbench.read("people.scl"));
    User.click("Finish");
    User.click("Replace");
    Editor.awaitActive("people.scl");
    assertTrue(workbench.read("people.scl").contains("uuid_gen()"));
  }
}
