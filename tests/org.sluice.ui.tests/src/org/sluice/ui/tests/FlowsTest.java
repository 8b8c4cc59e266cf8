package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.flow.run.StepEvent;
import org.sluice.flow.schedule.Schedules;
import org.sluice.ui.run.FlowRuns;
import org.sluice.ui.run.RunConfigurations;
import org.sluice.ui.tests.diagram.Diagram;
import org.sluice.ui.tests.driver.Console;
import org.sluice.ui.tests.driver.Dialogs;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.Rows;
import org.sluice.ui.tests.driver.Screenshot;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

class FlowsTest {
  private static final String FLOW =
      """
      <flow:Batch xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:flow="urn:sluice:flow" name="Nightly" version="1">
        <flowlet id="flowlet" name="Stock">
          <start id="start"/>
          <step xsi:type="flow:JobStep" id="merge" name="Merge all" script="merge.scl"/>
          <step xsi:type="flow:CommandStep" id="alarm" name="Raise the alarm" command="echo alarm raised"/>
          <step xsi:type="flow:JobStep" id="sort" script="sort.scl"/>
          <arrow from="start" to="sort"/>
          <arrow from="sort" to="merge"/>
          <arrow from="start" to="alarm" onFailure="true"/>
        </flowlet>
      </flow:Batch>
      """;

  @RegisterExtension final Workbench workbench = new Workbench();

  @BeforeEach
  void writeJobs() throws CoreException {
    workbench.write("in.txt", "nut\nbolt\n");
    workbench.write("sort.scl", "/INFILE=in.txt /OUTFILE=sorted.txt");
    workbench.write("merge.scl", "/INFILE=sorted.txt /INFILE=more.txt /OUTFILE=all.txt");
  }

  @Test
  void aNewFlowOrdersItsJobsAndExpands() throws Exception {
    User.expand("jobs");
    User.chooseOnTreeRow("merge.scl", "New Flow from Scripts...");
    Dialogs.await("New Flow");
    Rows.under("Script").tick("jobs/sort.scl", true);
    Rows.under("Script").awaitCell("jobs/merge.scl", "Step", "2");
    User.fill("File name:", "stock");
    Screenshot.take("new-flow");
    Dialogs.close("Finish");

    User.expand("stock.flow");
    awaitRows("stock.flow", "Batch: stock", "Flowlet: stock", "sort.scl", "merge.scl");
    workbench.write("stock.flow", FLOW);
    awaitRows("stock.flow", "Batch: Nightly", "Flowlet: Stock", "sort.scl", "Merge all");
    assertFalse(Files.exists(workbench.path("sorted.txt")), "Opening a flow runs nothing");
  }

  @Test
  void aFlowResumesAtTheStepThatFailed() throws Exception {
    workbench.write("all.flow", FLOW);
    Path flow = workbench.path("all.flow");
    User.expand("jobs");
    User.chooseOnTreeRow("all.flow", "Run");

    Console.awaitTitle("all.flow: failed");
    Console.awaitText("alarm raised");
    awaitStep(flow, "step: sort done 2 2 0");
    awaitStep(flow, "step: merge failed 0 0 0");
    assertFalse(Ui.read(Console::text).contains("step: "));

    workbench.write("more.txt", "nail\n");
    Files.delete(workbench.path("in.txt"));
    User.choose("Run", "Resume Flow");

    Console.awaitTitle("all.flow: done");
    awaitStep(flow, "step: sort skipped 0 0 0");
    awaitStep(flow, "step: merge done 3 3 0");
    assertEquals("bolt\nnail\nnut\n", workbench.read("all.txt"));

    User.choose("Run", "Run");
    awaitStep(flow, "step: sort failed 0 0 0");
  }

  @Test
  void aJobInAnotherFolderLinksToItsOwnFiles() throws Exception {
    workbench.project().getFolder("sub").create(true, true, null);
    workbench.write("sub/in.txt", "7\nseven\n");
    workbench.write(
        "sub/sum.scl",
        "/INFILE=in.txt /FIELD=(n, POS=1, SEP=\",\", NUMERIC) /KEY=n /OUTFILE=out.txt");
    workbench.write("all.flow", FLOW.replace("merge.scl", "sub/sum.scl"));
    User.expand("jobs");
    User.chooseOnTreeRow("all.flow", "Run");

    Console.awaitTitle("all.flow: failed");
    Console.clickLink("in.txt:2");
    Ui.awaitEqual("seven", Editor.awaitActive("in.txt")::selection);
    Console.clickLink("== step 2 of 2, Merge all");
    Editor.awaitActive("sum.scl");
  }

  @Test
  void aFlowAsksForTheVariablesOfItsJobsAndKeepsThemWhenRenamed() throws Exception {
    workbench.write("merge.scl", "/INFILE=$SOURCE /OUTFILE=all.txt");
    IFile flow = workbench.write("all.flow", FLOW);
    User.expand("jobs");
    User.chooseOnTreeRow("all.flow", "Run");
    Ui.awaitText("Give the variable SOURCE a value.", Widgets::words);
    User.fill("Variables, one NAME=value on each line:", "SOURCE=in.txt");
    User.click("Apply");
    Dialogs.close("Close");

    flow.move(IPath.forPosix("renamed.flow"), true, null);
    Ui.awaitEqual(
        Map.of("SOURCE", "in.txt"),
        () -> RunConfigurations.variablesOf(workbench.path("renamed.flow")));
    User.expand("renamed.flow");
    awaitRows("Flowlet: Stock", "sort.scl", "Merge all", "Raise the alarm (on failure)");
    Screenshot.take("flow-explorer");
    User.chooseOnTreeRow("Merge all", "Run From This Step");

    Console.awaitTitle("renamed.flow: done");
    assertEquals("bolt\nnut\n", workbench.read("all.txt"));
    assertFalse(Files.exists(workbench.path("sorted.txt")));
  }

  @Test
  void referencesFollowScriptsFlowsAndFolders() throws Exception {
    IFile flow = workbench.write("all.flow", FLOW);
    String damaged = FLOW.replace("version=\"1\"", "version=\"9\"");
    workbench.write("newer.flow", damaged);
    IFolder folder = workbench.project().getFolder("sub");
    folder.create(true, true, null);

    workbench.project().getFile("sort.scl").move(IPath.forPosix("sub/first.scl"), true, null);
    Ui.awaitText("script=\"sub/first.scl\"", () -> workbench.read("all.flow"));
    updatePaths("sub/first.scl", "/INFILE=../in.txt /OUTFILE=../sorted.txt");
    flow.move(IPath.forPosix("sub/all.flow"), true, null);
    Ui.awaitText("script=\"../merge.scl\"", () -> workbench.read("sub/all.flow"));
    workbench.project().getFolder("deep").create(true, true, null);
    folder.move(IPath.forPosix("deep/er"), true, null);
    updatePaths("deep/er/first.scl", "/INFILE=../../in.txt /OUTFILE=../../sorted.txt");

    Ui.awaitText("script=\"../../merge.scl\"", () -> workbench.read("deep/er/all.flow"));
    assertTrue(workbench.read("deep/er/all.flow").contains("script=\"first.scl\""));
    assertEquals(damaged, workbench.read("newer.flow"));
    User.expand("jobs");
    User.expand("newer.flow");
    Ui.awaitText("newer.flow: this flow has format 9", () -> Widgets.treeRows().toString());
  }

  @Test
  void aRowOpensTheDiagramWhoseUnsavedEditsFollowARename() throws Exception {
    workbench.write("all.flow", FLOW);
    workbench.write("sorted.txt", "old\n");
    workbench.write("more.txt", "more\n");
    User.expand("jobs");
    User.expand("all.flow");
    User.openTreeRow("Merge all");
    Diagram diagram = Diagram.awaitFlow("all.flow");
    diagram.awaitSelected("Merge all");
    diagram.setProperty("Name", "Combine");

    workbench.project().getFile("merge.scl").move(IPath.forPosix("combine.scl"), true, null);
    Ui.awaitText("script=\"combine.scl\"", () -> workbench.read("all.flow"));
    diagram.click("Combine");
    diagram.choose("Run From This Step");

    Console.awaitTitle("all.flow: done");
    Screenshot.take("flow-resumed");
    assertEquals("more\nold\n", workbench.read("all.txt"));
    assertTrue(workbench.read("all.flow").contains("name=\"Combine\" script=\"combine.scl\""));
  }

  @Test
  void exportsBothRunnersAndCopies(@TempDir Path elsewhere) throws Exception {
    workbench.write("all.flow", FLOW);
    workbench.write("more.txt", "nail\n");
    openExport();
    User.fill("Platform:", "Windows");
    Ui.awaitEqual("all.bat", () -> Widgets.value("File name:"));
    User.fill("Folder:", elsewhere.resolve("out").toString());
    User.tick("Copy the flow, its scripts, layouts and sets to this folder");
    Ui.awaitText("Copies: all.flow, merge.scl, sort.scl.", Widgets::words);
    Screenshot.take("export-copies");
    Dialogs.close("Finish");
    assertTrue(Files.readString(elsewhere.resolve("out/all.bat")).startsWith("@echo off\r\n"));
    assertEquals(workbench.read("sort.scl"), Files.readString(elsewhere.resolve("out/sort.scl")));

    openExport();
    Screenshot.take("export-flow");
    Dialogs.close("Finish");
    var runner = new ProcessBuilder(workbench.path("all.sh").toString());
    runner
        .environment()
        .put("SORTCL", Path.of(System.getProperty("sluice.home"), "sortcl").toString());
    assertEquals(0, runner.start().waitFor());
    assertEquals("bolt\nnail\nnut\n", workbench.read("all.txt"));
  }

  @Test
  void aScheduleIsCheckedAddedAndRemoved(@TempDir Path scratch) throws Exception {
    Path table = Files.writeString(scratch.resolve("crontab.table"), "0 1 * * * backup\n");
    Path crontab =
        Files.writeString(
            scratch.resolve("crontab"),
            "#!/bin/sh\nif [ \"$1\" = -l ]; then cat \"$0.table\"; else cat >\"$0.table\"; fi\n");
    assertTrue(crontab.toFile().setExecutable(true));
    System.setProperty("sluice.crontab", crontab.toString());
    workbench.write("merge.scl", "/INFILE=$SOURCE /OUTFILE=all.txt");
    IFile flow = workbench.write("all.flow", FLOW);
    User.expand("jobs");
    User.chooseOnTreeRow("all.flow", "Schedule...");
    Ui.awaitText("Nothing is scheduled.", Widgets::words);
    User.click("Add...");
    Dialogs.await("Add Schedule");
    User.fill("Time:", "25:00");
    Dialogs.awaitMessage("A time goes from 00:00 to 23:59.");
    User.fill("Time:", "6:15");
    User.untick("Sat");
    User.untick("Sun");
    Ui.awaitText("15 6 * * 1,2,3,4,5 ", () -> Widgets.value("The entry for the scheduler:"));
    User.click("Finish");
    Ui.awaitText("variable SOURCE is not set", Widgets::words);
    Screenshot.take("schedule-refused");
    Dialogs.close("OK");
    User.fill(
        "Variables, one NAME=value on each line. Only you can read where they are kept:",
        "SOURCE=in.txt");
    String entry = Ui.read(() -> Widgets.value("The entry for the scheduler:"));
    Screenshot.take("add-schedule");
    Dialogs.close("Finish");

    Rows.under("Name").awaitCell("all", "When", "weekdays 06:15");
    assertEquals("0 1 * * * backup\n" + entry + "\n", Files.readString(table));
    flow.move(IPath.forPosix("renamed.flow"), true, null);
    Ui.await(
        "the schedule to follow",
        () -> Schedules.ofThisUser().list().getFirst().flow().endsWith("renamed.flow"));
    User.click("Refresh");
    Rows.under("Name").awaitCell("all", "Flow", "renamed.flow");
    Rows.under("Name").select("all");
    Screenshot.take("schedules");
    User.click("Remove");
    Dialogs.await("Remove Schedule");
    Dialogs.close("Remove");
    Ui.awaitText("Nothing is scheduled.", Widgets::words);
    assertEquals("0 1 * * * backup\n", Files.readString(table));
  }

  private void updatePaths(String script, String text) {
    Dialogs.await("Update Paths");
    Screenshot.take("update-paths");
    Dialogs.close("Update");
    Ui.awaitEqual(text, () -> workbench.read(script));
  }

  private static void openExport() {
    User.expand("jobs");
    User.chooseOnTreeRow("all.flow", "Export Flow Component...");
    Dialogs.await("Export Flow Component");
    Ui.awaitText("/SPECIFICATION=", () -> Widgets.value("The runner:"));
  }

  private static void awaitRows(String... rows) {
    Ui.awaitText(String.join(", ", rows), () -> Widgets.treeRows().toString());
  }

  private static void awaitStep(Path flow, String line) {
    Ui.awaitText(
        line,
        () -> FlowRuns.states(flow).values().stream().map(StepEvent::line).toList().toString());
  }
}
