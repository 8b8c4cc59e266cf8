package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.BeforeEach;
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

class TargetLayoutTest {
  private static final Rows SOURCE = Rows.under("Source field");
  private static final Rows TARGET = Rows.under("Target field");
  private static final String SOURCES =
      """
      /INFILE=people.csv
          /PROCESS=CSV
          /FIELD=(ID, TYPE=WHOLE_NUMBER)
          /FIELD=(NAME, PERSONAL)
          /FIELD=(CARD, PERSONAL)
          /FIELD=(PHONE, PERSONAL)
          /FIELD=(CITY)
      /REPORT
      /OUTFILE=out.csv
          /PROCESS=CSV
      """;

  @RegisterExtension final Workbench workbench = new Workbench();

  @BeforeEach
  void writeTheSource() throws CoreException {
    workbench.write(
        "people.csv",
        "ID,NAME,CARD,PHONE,CITY\n1,Ida Berg,4000123412341234,555-0101,Graz\n2,Zoë Ames,4000987698769876,555-0102,York\n");
  }

  @Test
  void oneRuleMasksSeveralFieldsAndTheWholeChangeIsOneUndo() throws Exception {
    Editor editor = open(SOURCES);
    Dialogs.awaitMessage("unprotected through NAME and 2 more");
    TARGET.select("CARD", "PHONE");
    TARGET.choose("Apply Rule", "Create Rule...");
    RuleSteps.begin("Masking", "Stars");
    Dialogs.close("Finish");
    TARGET.awaitCell("MASK_CARD", "Kind", "Function");
    Rows.under("MASK_PHONE").await("********", "********");
    Rows.under("PHONE (original)").await("555-0101", "555-0102");
    Screenshot.take("target-field-layout");
    TARGET.select("MASK_PHONE");
    User.click("Remove Rule");
    TARGET.chooseOn("PHONE", "Remove");
    TARGET.select("NAME");
    User.click("Keep Clear");
    TARGET.awaitCell("NAME", "Personal", "Kept clear");
    SOURCE.awaitCell("PHONE", "Note", "Left out");
    Dialogs.close("OK");

    RuleSteps.run("job.scl");
    assertEquals(
        List.of("ID,NAME,CARD,CITY", "1,Ida Berg,****************,Graz"),
        workbench.read("out.csv").lines().limit(2).toList());
    editor.select("/REPORT");
    User.press("M1+Z");
    Ui.awaitEqual(SOURCES, editor::text);
  }

  @Test
  void fieldsAreAddedAndOrderedByDraggingAndByKeys() throws Exception {
    Editor editor = open(SOURCES);
    User.click("Remove All");
    Dialogs.awaitMessage("Add at least one field");
    assertFalse(Dialogs.isEnabled("OK"));
    Screenshot.take("target-field-layout-empty");
    SOURCE.open("CITY");
    SOURCE.drag("NAME", TARGET, "CITY");
    SOURCE.drag("ID", TARGET, "CITY");
    TARGET.await("NAME", "ID", "CITY");
    TARGET.drag("CITY", TARGET, "NAME");
    TARGET.await("CITY", "NAME", "ID");
    TARGET.select("ID");
    User.press("M3+ARROW_UP");
    User.press("M3+ARROW_UP");
    TARGET.await("ID", "CITY", "NAME");
    User.press("M3+ARROW_DOWN");
    User.click("Move Down");
    TARGET.await("CITY", "NAME", "ID");

    User.press("DEL");
    TARGET.await("CITY", "NAME");
    User.press("M1+Z");
    TARGET.await("CITY", "NAME", "ID");

    User.untick("Renumber automatically");
    TARGET.select("NAME");
    User.press("DEL");
    Rows.under("Position").await("1", "3");
    User.click("Renumber");
    Rows.under("Position").await("1", "2");
    Dialogs.close("OK");

    Ui.awaitEqual(
        SOURCES
            + """
                /FIELD=(CITY, TYPE=ASCII, POSITION=1, SEPARATOR=",")
                /FIELD=(ID, TYPE=WHOLE_NUMBER, POSITION=2, SEPARATOR=",")
            """,
        editor::text);
  }

  @Test
  void aSharedLayoutIsCopiedAfterAWarningAndCancelChangesNothing() throws Exception {
    String layout = "/FIELD=(ID)\n/FIELD=(CITY)\n";
    String job = SOURCES + "    /SPECIFICATION=shared.ddf\n";
    workbench.write("shared.ddf", layout);
    Editor editor = open(job);
    Dialogs.awaitMessage("This layout comes from shared.ddf");
    TARGET.chooseOn("ID", "Remove");
    Dialogs.close("Cancel");
    assertEquals(job, editor.text());

    editor.select("/REPORT");
    User.choose("Source", "Target Field Layout...");
    TARGET.chooseOn("ID", "Remove");
    Dialogs.close("OK");
    Ui.awaitEqual(SOURCES + "    /FIELD=(CITY)\n", editor::text);
    assertEquals(layout, workbench.read("shared.ddf"));
  }

  @Test
  void theLastOfAThousandFieldsIsShownAndChanged() throws Exception {
    List<String> names = IntStream.rangeClosed(1, 1000).mapToObj(i -> "F" + i).toList();
    workbench.write(
        "wide.csv",
        String.join(",", names) + "\n" + String.join(",", names).toLowerCase(Locale.ROOT) + "\n");
    String fields =
        names.stream().map(name -> "/FIELD=(" + name + ")\n").collect(Collectors.joining());
    Editor editor =
        open(
            "/INFILE=wide.csv /PROCESS=CSV\n"
                + fields
                + "/OUTFILE=out.csv /PROCESS=CSV\n"
                + fields);
    TARGET.open("F1000");
    Dialogs.await("Field Editor");
    User.fill("Value:", "Expression");
    User.fill("Expression:", "toupper(F1000)");
    Dialogs.close("OK");
    TARGET.chooseOn("F999", "Remove");
    Ui.awaitText("After: 976 to 999 of 999", Widgets::words);
    Screenshot.take("target-field-layout-wide");
    Dialogs.close("OK");

    Ui.await(
        "the change",
        () -> editor.text().endsWith("/FIELD=(F998)\n/FIELD=(F1000=toupper(F1000))\n"));
  }

  private Editor open(String job) throws CoreException {
    Editor editor = Editor.open(workbench.write("job.scl", job));
    editor.select("/OUTFILE");
    User.choose("Source", "Target Field Layout...");
    Dialogs.await("Target Field Layout");
    return editor;
  }
}
