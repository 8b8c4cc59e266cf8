package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.sluice.ui.tests.JobPages.awaitSample;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.ui.tests.diagram.Diagram;
import org.sluice.ui.tests.driver.Console;
import org.sluice.ui.tests.driver.Dialogs;
import org.sluice.ui.tests.driver.Rows;
import org.sluice.ui.tests.driver.Screenshot;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

/** From a table to a sorted and masked file. This is the tutorial, and makes its pictures. */
class SortWizardTest {
  private static final List<String> UNWANTED = List.of("AGE", "EMAIL", "DRIVING_LICENSE", "SSN");
  private static final String FIRST_LINE =
      "P10084\tWren Castillo\t555-0155\t************0458\t************4799\tTampa\tFL";

  @RegisterExtension final Workbench workbench = new Workbench();

  @Test
  void masksATableInAFlow() throws Exception {
    JobPages.copyPatients(workbench);
    JobPages.start("New Sort Job", "PatientInfoProtect");
    User.tick("Create flow");
    Screenshot.take("sort-name");
    Dialogs.next("Data Sources");

    addTheTable();
    discoverItsFields();
    Dialogs.next("Sort");
    Dialogs.awaitMessage("add it as a key");
    JobPages.addKey("IDNUMBER");
    awaitSample("IDNUMBER", "P10084", "P10185");
    Screenshot.take("tutorial-sort");

    Dialogs.next("Data Targets");
    JobPages.addFile("Add Data Target...", "PatientInfoProtected.tsv");
    layOutTheTarget();
    JobPages.TARGET_FIELDS.await(
        "IDNUMBER", "NAME", "PHONE", "MASK_CREDIT_CARD1", "MASK_CREDIT_CARD2", "CITY", "STATE");
    awaitSample("MASK_CREDIT_CARD2", "************4799");
    Screenshot.take("sort-targets");
    assertFalse(Dialogs.isEnabled("Finish"));

    Dialogs.next("Script");
    Ui.awaitText(
        "MASK_CREDIT_CARD2=replace_chars(CREDIT_CARD2, \"*\", 1, 12)",
        () -> Widgets.value("Script:"));
    Screenshot.take("tutorial-script");
    String shown = Ui.read(() -> Widgets.value("Script:"));
    Dialogs.close("Finish");
    assertEquals(shown, workbench.read("PatientInfoProtect.scl"));
    assertTrue(workbench.read("PatientInfoProtect.flow").contains("PatientInfoProtect.scl"));
    assertTrue(workbench.read("PatientRecord.ddf").contains("/FIELD=(DRIVING_LICENSE,"));

    runAndRenameTheFlow();
    Files.delete(workbench.path("PatientInfoProtected.tsv"));
    Diagram flow = Diagram.awaitFlow("Collections.flow");
    nameItsParts(flow);
    readTheMapping(flow);
    export("Windows");
    assertTrue(workbench.read("Collections.bat").contains("/SPECIFICATION="));
    export("Linux and macOS");
    var runner = new ProcessBuilder(workbench.path("Collections.sh").toString());
    runner
        .environment()
        .put("SORTCL", Path.of(System.getProperty("sluice.home"), "sortcl").toString());
    assertEquals(0, runner.start().waitFor());

    List<String> lines = workbench.read("PatientInfoProtected.tsv").lines().toList();
    assertEquals(24, lines.size());
    assertEquals(FIRST_LINE, lines.getFirst());
    assertEquals(lines.stream().sorted().toList(), lines);
  }

  private static void addTheTable() {
    User.click("Add Data Source...");
    JobPages.pickTable("nightly", "PATIENT_RECORD");
    Screenshot.take("sort-source");
    Dialogs.close("OK");
    Ui.await("the table's rows", () -> Widgets.column("NAME").contains("Wren Castillo"));
    Screenshot.take("tutorial-sources");
  }

  private static void discoverItsFields() {
    User.click("Discover Metadata...");
    Dialogs.awaitPage("Setup Options");
    User.fill("File name:", "PatientRecord");
    Dialogs.next("Data Source Identification");
    Dialogs.next("Field Data Viewer and Editor");
    User.untick("Mark the fields that look personal");
    User.click("Finish");
    User.click("Yes");
    Dialogs.awaitPage("Data Sources");
  }

  private static void layOutTheTarget() {
    User.click("Target Field Layout...");
    Dialogs.await("Target Field Layout");
    Rows fields = Rows.under("Target field");
    for (String unwanted : UNWANTED) {
      fields.chooseOn(unwanted, "Remove");
      Ui.await(unwanted + " to go", () -> !fields.texts().contains(unwanted));
    }

    fields.chooseOn("CREDIT_CARD1", "Apply Rule", "Create Rule...");
    Dialogs.await("New Field Rule");
    User.clickTreeRow("Masking");
    User.fill("Rule name:", "CreditCardMask");
    User.click("Next >");
    User.tick("Define mask");
    User.fill("Mask character:", "*");
    User.fill("Start position:", "1");
    User.fill("Length:", "12");
    User.click("Add to Table");
    Ui.await(
        "the example",
        () -> Widgets.column("After").stream().anyMatch(value -> value.matches("\\*{12}\\d{4}")));
    Screenshot.take("tutorial-rule");
    Dialogs.close("Finish");
    Ui.await("the first mask", () -> fields.texts().contains("MASK_CREDIT_CARD1"));

    fields.chooseOn("CREDIT_CARD2", "Apply Rule", "Browse Rule...");
    Rows.under("Rule").select("CreditCardMask");
    Dialogs.close("OK");
    awaitSample("MASK_CREDIT_CARD2", "************4799");
    Screenshot.take("tutorial-layout");
    Dialogs.close("OK");
  }

  private static void runAndRenameTheFlow() {
    Diagram.awaitFlow("PatientInfoProtect.flow");
    User.choose("Run", "Run");
    Console.awaitTitle("done");
    Screenshot.take("tutorial-flow");
    User.expand("jobs");
    User.renameTreeRow("PatientInfoProtect.flow", "Collections.flow");

    User.openTreeRow("Collections.flow");
  }

  private void nameItsParts(Diagram flow) throws IOException {
    flow.awaitBlocks("Start", "PatientInfoProtect.scl");
    flow.clickBackground();
    flow.setProperty("Name", "Collections");
    flow.awaitTitle("Collections");
    flow.clickFlowlet("PatientInfoProtect");
    flow.setProperty("Name", "Collections");
    flow.awaitFlowlets("Collections");
    flow.save();
    assertFalse(workbench.read("Collections.flow").contains("name=\"PatientInfoProtect\""));
  }

  private static void readTheMapping(Diagram flow) {
    flow.open("PatientInfoProtect.scl");
    Diagram mapping = Diagram.awaitMapping("PatientInfoProtect.scl");
    assertEquals(2, mapping.arrows("derives").size());
    assertEquals(UNWANTED, mapping.unmapped());
  }

  private static void export(String platform) {
    User.chooseOnTreeRow("Collections.flow", "Export Flow Component...");
    User.fill("Platform:", platform);
    Ui.awaitText("/SPECIFICATION=", () -> Widgets.value("The runner:"));
    Dialogs.close("Finish");
  }
}
