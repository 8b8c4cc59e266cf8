package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.sluice.ui.tests.Scripts.DATA;
import static org.sluice.ui.tests.Scripts.JOB;
import static org.sluice.ui.tests.Scripts.LAYOUT;

import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.PreviewTab;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

class PreviewTest {
  @RegisterExtension final Workbench workbench = new Workbench();

  private Editor editor;

  @BeforeEach
  void openJob() throws CoreException {
    User.choose("Window", "Show View", "Preview");
    workbench.write("people.txt", DATA);
    workbench.write("people.ddf", LAYOUT);
    editor = Editor.open(workbench.write("job.scl", JOB));
    PreviewTab.awaitColumn("HIDDEN", "****4444", "****2222");
  }

  @Test
  void changesWithAnUnsavedEditAndWritesNothing() throws Exception {
    editor.select("*");
    User.type("x");

    awaitColumn("HIDDEN", "xxxx4444", "xxxx2222");
    assertEquals(JOB, workbench.read("job.scl"));
    assertFalse(Files.exists(workbench.path("masked.txt")));
  }

  @Test
  void followsAnUnsavedEditOfTheLayout() {
    Editor.open(workbench.project().getFile("people.ddf")).select("NUMERIC");
    User.type("ASCII");

    awaitColumn("WHO", "ADA", "BO");
  }

  @Test
  void showsTheOriginalBesideTheMaskedValueAndMarksWhatIsDerived() {
    awaitColumn("CARD (original)", "33334444", "11112222");

    assertEquals(
        List.of("WHO", "HIDDEN"),
        Ui.read(
            () ->
                Stream.of(Widgets.table("WHO").orElseThrow().getColumns())
                    .filter(column -> column.getImage() != null)
                    .map(column -> column.getText())
                    .toList()));
  }

  @Test
  void hasATabForTheSource() {
    User.clickTab("people.txt");

    awaitColumn("BALANCE", "30", "4");
  }

  @Test
  void explainsTheSelectedCell() {
    User.clickCell("HIDDEN", 0);

    awaitColumn("Value", "bo,33334444,4", "33334444", "****4444", "****4444");
    awaitColumn(
        "Why this value?",
        "people.txt, line 2",
        "CARD",
        "replace_chars(CARD, \"*\", 1, 4)",
        "HIDDEN");

    User.click("Hide");
    awaitColumn("Why this value?");
  }

  @Test
  void explainsASetEntryInAJoinedAndSummedRow() throws CoreException {
    workbench.write("orders.csv", "who,amount\nada,10\nbo,5\nada,7\n");
    workbench.write("towns.csv", "who,town\nada,L\nbo,Y\n");
    workbench.write("towns.set", "L\tLeeds\nY\tYork\n");
    Editor.open(
        workbench.write(
            "join.scl",
            """
            /INFILE=orders.csv /PROCESS=CSV /FIELD=(who) /FIELD=(amount, NUMERIC)
            /INFILE=towns.csv /PROCESS=CSV /FIELD=(who) /FIELD=(town)
            /JOIN orders towns WHERE orders.who EQ towns.who
            /OUTFILE=totals.csv /PROCESS=CSV /FIELD=(PLACE, SET=towns.set [town]) /FIELD=(TOTAL)
              /SUM TOTAL FROM amount BREAK town
            """));
    awaitColumn("TOTAL", "17", "5");

    User.clickCell("PLACE", 1);
    Ui.await("the entry", () -> Widgets.column("Value").contains("Y → York"));
  }

  @Test
  void theArrowKeysMoveToAnotherCell() {
    User.clickCell("HIDDEN", 0);
    User.press("ARROW_DOWN");
    User.press("ARROW_LEFT");
    User.press("ARROW_LEFT");

    awaitColumn("Value", "ada,11112222,30", "ada", "ADA", "ADA");
  }

  @Test
  void scrollsToKeepTheSelectedCellInSight() throws Exception {
    workbench.write("people.txt", "a very long name ".repeat(20) + ",11112222,30\n");
    awaitColumn("HIDDEN", "****2222");
    User.clickCell("WHO", 0);
    User.press("ARROW_RIGHT");
    User.press("ARROW_RIGHT");

    Ui.await(
        "the table to scroll",
        () -> Widgets.table("WHO").orElseThrow().getHorizontalBar().getSelection() > 0);
  }

  @Test
  void saysWhenItIsASample() throws Exception {
    assertFalse(Ui.read(Widgets::words).contains("sample"));
    workbench.write("people.txt", DATA.repeat(500_000));

    Ui.awaitText("job.scl: the first 100 rows of a sample", Widgets::words);
  }

  @Test
  void keepsTheLastResultWhileTheScriptIsBroken() {
    editor.select("BALANCE");
    User.type("NOTHING");

    Ui.awaitText("Out of date. job.scl:5: unknown field NOTHING", Widgets::words);
    awaitColumn("WHO", "BO", "ADA");
  }

  @Test
  void usesTheVariablesOfTheRunConfiguration() {
    editor.select("*");
    User.type("$MARK");
    Ui.awaitText("Give a value to MARK", Widgets::words);

    User.choose("Run", "Run Configurations...");
    User.fill("Variables, one NAME=value on each line:", "MARK=z");
    User.click("Apply");
    User.click("Close");

    awaitColumn("HIDDEN", "zzzz4444", "zzzz2222");
  }

  @Test
  void namesAMissingSource() {
    editor.select("people.txt");
    User.type("nobody.txt");

    Ui.awaitText("nobody.txt", Widgets::words);
  }

  @Test
  void emptiesWhenTheJobIsClosed() {
    User.choose("File", "Close Editor");

    Ui.awaitText("Open a job", Widgets::words);
    awaitColumn("HIDDEN");
  }

  private static void awaitColumn(String heading, String... cells) {
    Ui.awaitEqual(List.of(cells), () -> Widgets.column(heading));
  }
}
