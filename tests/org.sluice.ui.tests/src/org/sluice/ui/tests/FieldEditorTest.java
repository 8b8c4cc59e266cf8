package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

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

class FieldEditorTest {
  private static final String LAYOUT = "/FIELD=(ITEM)\n/FIELD=(PRICE, NUMERIC) # net\n";
  private static final String JOB =
      """
      /INFILE=stock.csv
          /PROCESS=CSV
          /SPECIFICATION=stock.ddf
      /REPORT
      /OUTFILE=out.csv
          /PROCESS=CSV
          /FIELD=(ITEM)
          /FIELD=(PRICE) # to be changed
      """;

  @RegisterExtension final Workbench workbench = new Workbench();

  private Editor editor;

  @BeforeEach
  void openTheJob() throws CoreException {
    workbench.write("stock.csv", "ITEM,PRICE\nnut,2\nbolt,12\n");
    workbench.write("stock.ddf", LAYOUT);
    editor = Editor.open(workbench.write("job.scl", JOB));
  }

  @Test
  void anExpressionIsCheckedAndShownWhileItIsTyped() {
    edit(editor, "(PRICE");
    User.fill("Name:", "GROSS");
    Rows.under("Fields").select("ITEM");
    Ui.awaitEqual("/FIELD=(GROSS=ITEM)", () -> Widgets.value("In the script:"));
    Screenshot.take("field-editor-copy");
    User.fill("Value:", "Expression");
    User.fill("Expression:", "");
    Rows.under("Fields").open("ITEM");
    Ui.awaitEqual("ITEM", () -> Widgets.value("Expression:"));
    User.fill("Expression:", "PRISE * 1.2");
    Dialogs.awaitMessage("did you mean PRICE?");
    assertFalse(Dialogs.isEnabled("OK"));
    User.fill("Expression:", "PRICE * 1.2");
    User.fill("Type:", "CURRENCY");
    User.fill("Size:", "6");
    User.fill("Column:", "Gross \"$\"");
    Rows.under("GROSS").await("$2.40", "$14.40");
    Screenshot.take("field-editor");
    Dialogs.close("OK");

    awaitField("GROSS=PRICE * 1.2, TYPE=CURRENCY, SIZE=6, CDEF=\"Gross \\\"\\$\\\"\"");
  }

  @Test
  void aConditionComesBackInItsPartsAndGivesWayToASetFile() throws CoreException {
    workbench.write("sizes.set", "nut\tM4\n");
    edit(editor, "(PRICE");
    User.fill("Name:", "CLASS");
    User.fill("Value:", "Condition");
    User.fill("If:", "PRICE GT 10");
    User.fill("Then:", "\"dear\"");
    User.fill("Else:", "\"cheap\"");
    Rows.under("CLASS").await("cheap", "dear");
    Screenshot.take("field-editor-condition");
    Dialogs.close("OK");
    awaitField("CLASS, IF PRICE GT 10 THEN \"dear\" ELSE \"cheap\"");

    edit(editor, "(CLASS");
    Ui.awaitEqual("\"dear\"", () -> Widgets.value("Then:"));
    User.fill("Value:", "Table lookup");
    Dialogs.awaitMessage("Choose the connection");
    Screenshot.take("field-editor-lookup");
    User.fill("Value:", "Set file");
    User.fill("Set file:", workbench.path("sizes.set").toString());
    User.fill("Search field:", "ITEM");
    User.fill("Default:", "none");
    Rows.under("CLASS").await("M4", "none");
    Screenshot.take("field-editor-set");
    Dialogs.close("OK");
    awaitField("CLASS, SET=\"sizes.set\" [ITEM] DEFAULT=\"none\"");
  }

  @Test
  void aFieldOfALayoutFileIsChangedInThatFile() {
    Editor layout = Editor.open(workbench.project().getFile("stock.ddf"));
    edit(layout, "(PRICE");
    User.tick("Personal: it may reach a target only under protection");
    User.fill("Type:", "WHOLE_NUMBER");
    Screenshot.take("field-editor-layout-file");
    Dialogs.close("OK");

    Ui.awaitEqual(LAYOUT.replace("NUMERIC", "WHOLE_NUMBER, PERSONAL"), layout::text);
    assertEquals(JOB, editor.text());
  }

  private static void edit(Editor script, String place) {
    script.placeCaretAfter(place);
    User.choose("Source", "Edit Field...");
    Dialogs.await("Field Editor");
  }

  private void awaitField(String items) {
    Ui.awaitEqual(JOB.replace("(PRICE)", "(" + items + ")"), editor::text);
  }
}
