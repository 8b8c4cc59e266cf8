package org.sluice.ui.tests.diagram;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.flow.edit.FlowMaker;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.file.FlowFile;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.flow.Step;
import org.sluice.flow.scene.Box;
import org.sluice.ui.tests.driver.Dialogs;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.Screenshot;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

class FlowEditorTest {
  private static final String FLOW = "all.flow";

  @RegisterExtension final Workbench workbench = new Workbench();

  @BeforeEach
  void writeScripts() throws CoreException {
    workbench.write("in.txt", "b\na\n");
    workbench.write("first.scl", "/INFILE=in.txt /OUTFILE=sorted.txt\n");
    workbench.write("second.scl", "/INFILE=sorted.txt /REPORT /OUTFILE=done.txt\n");
  }

  @Test
  void eachEditIsUndoneAndRedone() throws Exception {
    Diagram diagram = open("first.scl");

    diagram.drop(workbench.project().getFile("second.scl"), "first.scl");
    diagram.awaitArrows("is read by", "sorted.txt is read by second.scl");
    User.clickTool("Add Command");
    User.fill("Command line, which runs in the flow's folder:", "echo failed");
    User.click("OK");
    diagram.awaitSelected("echo");
    diagram.setProperty("Name", "Tell");
    diagram.click("Start");
    diagram.choose("On Failure Run", "Tell");
    diagram.awaitArrows("on failure", "Start to Tell");
    Screenshot.take("flow-edited");
    User.clickTool("Arrow: drag from a block to the step that runs after it");
    diagram.drag("second.scl", "first.scl");
    diagram.awaitArrows("in a cycle", "first.scl to second.scl", "second.scl to first.scl");
    Screenshot.take("flow-cycle");
    diagram.click("first.scl");
    diagram.press("DEL");
    diagram.awaitArrows("runs next", "Start to second.scl");

    IntStream.range(0, 6).forEach(_ -> User.choose("Edit", "Undo"));
    diagram.awaitBlocks("Start", "first.scl");
    assertFalse(Ui.read(diagram.part()::isDirty));
    IntStream.range(0, 6).forEach(_ -> User.choose("Edit", "Redo"));
    diagram.awaitBlocks("Start", "second.scl", "Tell");
    diagram.save();
    assertEquals(
        List.of("second.scl", "Tell"),
        Flows.all(FlowFile.read(workbench.path(FLOW)), Step.class).stream()
            .map(Flows::label)
            .toList());
  }

  @Test
  void jobsThatAreAddedTogetherRunInTheOrderOfTheirData() throws Exception {
    workbench.write("daily-end.scl", "/INFILE=made.txt /OUTFILE=last.txt\n");
    workbench.write("daily-start.scl", "/INFILE=in.txt /OUTFILE=made.txt\n");
    Diagram diagram = open();

    User.clickTool("Add Job");
    User.fill("Choose scripts. Type any part of a path to find one.", "Daily");
    Table scripts =
        Ui.awaitPresent(
            "two scripts",
            () ->
                Widgets.visible(Table.class)
                    .filter(table -> table.getItemCount() == 2)
                    .findFirst());
    Ui.run(
        () -> {
          scripts.selectAll();
          scripts.notifyListeners(SWT.Selection, new Event());
        });
    User.click("OK");

    diagram.awaitArrows(
        "runs next", "Start to daily-start.scl", "daily-start.scl to daily-end.scl");
  }

  @Test
  void aBlockMovesUntilTheFlowIsLaidOutAgain() throws Exception {
    Diagram diagram = open("first.scl", "second.scl");
    Box laidOut = Ui.read(() -> diagram.boxOf("second.scl"));

    diagram.dragDown("second.scl", 60);
    Ui.await("the block to move", () -> diagram.boxOf("second.scl").y() >= laidOut.y() + 60);
    diagram.press("M2+ARROW_RIGHT");
    Ui.await("the block to move on", () -> diagram.boxOf("second.scl").x() > laidOut.x());
    User.clickTool("Lay Out");

    Ui.awaitEqual(laidOut, () -> diagram.boxOf("second.scl"));
  }

  @Test
  void aRunLightsUpItsBlocks() throws Exception {
    workbench.write("third.scl", "/INFILE=nothing.txt /OUTFILE=never.txt\n");
    Diagram diagram = open("first.scl", "second.scl", "third.scl");

    diagram.choose("Run");

    diagram.awaitTip("second.scl", "Done: 2 read, 2 written");
    diagram.awaitTip("third.scl", "Failed");
    Screenshot.take("flow-run");
  }

  @Test
  void followsItsFilesAndNeverOverwritesADamagedOne() throws Exception {
    Diagram diagram = open("first.scl");

    write("first.scl", "second.scl");
    diagram.awaitBlocks("Start", "first.scl", "second.scl");
    workbench.project().getFile("second.scl").delete(true, null);
    diagram.awaitTip("second.scl", "second.scl is missing");
    diagram.clickBackground();
    diagram.setProperty("Name", "Mine");
    diagram.awaitTitle("Mine");
    workbench.write(FLOW, "<<<<<<< HEAD");
    User.choose("File", "Save");

    Ui.awaitText("Not saved", Widgets::words);
    assertEquals("<<<<<<< HEAD", workbench.read(FLOW));
    diagram.choose("Revert");
    diagram.awaitBlocks();
    Ui.awaitText("damaged", Widgets::words);
    write("first.scl");
    diagram.awaitBlocks("Start", "first.scl");
  }

  @Test
  void anExistingScriptGetsItsDiagrams() throws Exception {
    Path example = Path.of(System.getProperty("sluice.home"), "examples", "chiefs");
    workbench.write("chiefs.ddf", Files.readString(example.resolve("chiefs.ddf")));
    Editor script =
        Editor.open(
            workbench.write("ChiefsOut.scl", Files.readString(example.resolve("ChiefsOut.scl"))));

    User.chooseFrom(Ui.read(script.viewer()::getTextWidget), "New Flow from Scripts...");
    Dialogs.close("Finish");
    Diagram flow = Diagram.awaitFlow("ChiefsOut.flow");
    flow.awaitTip("ChiefsOut.scl", "reads chiefs; writes chiefs.out.json; writes chiefsmask");
    flow.open("ChiefsOut.scl");

    Diagram mapping = Diagram.awaitMapping("ChiefsOut.scl");
    mapping.awaitBlocks("chiefs", "Sort", "chiefs.out.json", "chiefsmask");
    assertEquals(List.of("PRESIDENT to MASKED"), mapping.arrows("derives"));
    Screenshot.take("mapping-chiefs");
  }

  private Diagram open(String... scripts) throws Exception {
    return Diagram.openFlow(write(scripts));
  }

  private IFile write(String... scripts) throws Exception {
    Batch batch =
        FlowMaker.inOrder(workbench.path(FLOW), Stream.of(scripts).map(workbench::path).toList());
    return workbench.write(FLOW, new String(FlowFile.FORMAT.content(batch, FLOW), UTF_8));
  }
}
