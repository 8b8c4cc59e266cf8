package org.sluice.ui.tests.diagram;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Ink;
import org.sluice.flow.scene.Theme;
import org.sluice.ui.diagram.mapping.MappingEditor;
import org.sluice.ui.tests.driver.Dialogs;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.Screenshot;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Workbench;

class MappingEditorTest {
  private static final String JOB =
      """
      # Cards must not leave in the clear.
      /INFILE=people.csv
          /PROCESS=CSV
          /FIELD=(NAME)
          /FIELD=(CARD, PERSONAL)
          /FIELD=(CITY)  # as on the bill

      /SORT
          /KEY=NAME

      /OUTFILE=out.csv
          /PROCESS=CSV
          /FIELD=(NAME)  # in full
          /FIELD=(HIDDEN=replace_chars(CARD))
      """;

  @RegisterExtension final Workbench workbench = new Workbench();

  @Test
  void aDragEditsTheScriptAndIsUndone() throws Exception {
    Editor script = Editor.open(workbench.write("job.scl", JOB));
    Diagram diagram = openMapping();
    assertEquals(List.of("CITY"), diagram.unmapped());

    diagram.drag("people.csv/CITY", "out.csv");

    diagram.awaitRows("out.csv", "NAME", "HIDDEN", "CITY");
    assertEquals(JOB + "    /FIELD=(CITY)\n", script.text());
    User.choose("Edit", "Undo");
    diagram.awaitRows("out.csv", "NAME", "HIDDEN");
    assertEquals(JOB, script.text());
    User.choose("Edit", "Redo");
    diagram.awaitRows("out.csv", "NAME", "HIDDEN", "CITY");
    diagram.save();
    assertEquals(script.text(), workbench.read("job.scl"));
  }

  @Test
  void theKeyboardFollowsAPathAndEditsIt() throws Exception {
    Editor script = Editor.open(workbench.write("job.scl", JOB));
    Diagram diagram = openMapping();

    List.of("ARROW_DOWN", "ARROW_DOWN", "ARROW_DOWN").forEach(diagram::press);
    diagram.awaitSelected("people.csv/CARD");
    assertEquals(List.of("CARD", "CARD", "HIDDEN"), diagram.highlighted());
    diagram.choose("Map To", "out.csv");
    diagram.awaitArrows("personal, in the clear", "CARD to CARD", "CARD to CARD");
    Screenshot.take("mapping-leak");
    diagram.press("DEL");
    diagram.awaitRows("out.csv", "NAME");

    diagram.press("ARROW_DOWN");
    diagram.choose("Add as Sort Key");
    diagram.awaitTip("Sort/CITY", "key 2");
    diagram.click("out.csv/NAME");
    diagram.setProperty("Value", "toupper(NAME)");
    diagram.awaitArrows("derives", "NAME to NAME");
    diagram.choose("Add Filter...");
    User.fill("Keep the records where:", "CITY NE \"\"");
    User.click("OK");
    diagram.awaitRows("out.csv", "NAME", "Keeps if CITY NE \"\"");
    assertTrue(script.text().contains("/FIELD=(NAME=toupper(NAME))  # in full"), script.text());

    diagram.press("CR");
    Ui.awaitEqual("/FIELD=(NAME=toupper(NAME))", Editor.awaitActive("job.scl")::selection);
  }

  @Test
  void aRuleIsAppliedWithNoTextEditorOpenAndSurvivesARename() throws Exception {
    IFile file = workbench.write("job.scl", JOB);
    Ui.run(() -> MappingEditor.open(workbench.path("job.scl")));
    Diagram diagram = Diagram.awaitMapping("job.scl");

    diagram.click("out.csv/NAME");
    diagram.choose("Apply Rule", "Create Rule...");
    User.clickTreeRow("Masking");
    User.click("Next >");
    Dialogs.close("Finish");
    diagram.awaitArrows("derives", "NAME to MASK_NAME", "CARD to HIDDEN");
    file.move(workbench.project().getFile("moved.scl").getFullPath(), true, null);
    Diagram.awaitMapping("moved.scl").awaitTitle("moved.scl");
    diagram.save();

    assertTrue(workbench.read("moved.scl").contains("MASK_NAME="));
  }

  @Test
  void typingInTheScriptRedraws() throws Exception {
    Editor script = Editor.open(workbench.write("job.scl", JOB));
    Diagram diagram = openMapping();

    script.select("HIDDEN");
    User.type("STARS");

    diagram.awaitRows("out.csv", "NAME", "STARS");
  }

  @Test
  void exportsBothKindsOfPicture() throws Exception {
    Editor.open(workbench.write("job.scl", JOB));
    Diagram diagram = openMapping();

    for (String format : List.of("SVG", "PNG")) {
      diagram.choose("Export " + format + "...");
      Dialogs.close("Finish");
    }

    assertEquals(diagram.part(), Ui.read(() -> Ui.page().getActiveEditor()));
    assertTrue(workbench.read("job.svg").contains(">replace_chars<"));
    var png = new ImageData(workbench.path("job.png").toString());
    assertEquals(2 * Ui.read(() -> diagram.part().canvas().scene().width()), png.width);
    Box heading = Ui.read(() -> diagram.boxOf("out.csv"));
    RGB colour =
        png.palette.getRGB(png.getPixel(2 * (int) heading.centre().x(), 2 * (int) heading.y() + 6));
    assertEquals(
        Ink.OUTPUT_GROUND.rgb(Theme.LIGHT), colour.red << 16 | colour.green << 8 | colour.blue);
  }

  private static Diagram openMapping() {
    User.press("M1+M2+M");
    return Diagram.awaitMapping("job.scl");
  }
}
