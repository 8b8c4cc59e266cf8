package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.IPageLayout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.ui.tests.driver.Console;
import org.sluice.ui.tests.driver.Dialogs;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.Rows;
import org.sluice.ui.tests.driver.Screenshot;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

class DiscoverWizardTest {
  private static final String FIELDS_PAGE = "Field Data Viewer and Editor";

  @RegisterExtension final Workbench workbench = new Workbench();

  private final Rows fields = Rows.under("Field");

  @Test
  void aFileAsASpreadsheetSavesIt() throws CoreException, IOException {
    workbench.write(
        "payments.csv",
        """
        Payments
        Branch;E-mail;Amount;Paid on;Remark
        00420;ann@example.org;9,50;03.01.2024;first
        00007;bo@example.org;10,25;01.02.2024;
        """);
    User.choose("Sluice", "Discover Metadata...");
    User.fill("File name:", "payments");
    Screenshot.take("discover-name");
    Dialogs.next("Data Source Identification");
    User.fill("File:", "missing.csv");
    Dialogs.awaitMessage("no such file");
    User.fill("File:", "payments.csv");
    Ui.awaitText("CSV, 5 columns", Widgets::words);
    Screenshot.take("discover-source");
    Dialogs.next(FIELDS_PAGE);

    fields.await("BRANCH", "E_MAIL", "AMOUNT", "PAID_ON", "REMARK");
    Ui.awaitEqual(List.of("00420", "00007"), () -> Widgets.column("BRANCH"));
    Dialogs.awaitMessage("whether the day or the month");
    assertFalse(Dialogs.isEnabled("Finish"));
    Screenshot.take("discover-fields");
    fields.tick("REMARK", false);
    fields.select("AMOUNT");
    User.fill("Name:", "BRANCH");
    Dialogs.awaitMessage("Two fields are named BRANCH");
    User.fill("Name:", "PAID");
    User.tick("Day first");
    fields.awaitCell("PAID_ON", "Type", "EUROPEAN_DATE");
    Dialogs.close("Finish");

    Editor.awaitActive("payments.ddf");
    assertEquals(
        """
        /PROCESS=CSV
        /DECIMAL_POINT=","
        /FIELD=(BRANCH, TYPE=ASCII, POSITION=1, SEPARATOR=";", CDEF="Branch")
        /FIELD=(E_MAIL, TYPE=ASCII, POSITION=2, SEPARATOR=";", CDEF="E-mail", PERSONAL)
        /FIELD=(PAID, TYPE=NUMERIC, POSITION=3, SEPARATOR=";", CDEF="Amount")
        /FIELD=(PAID_ON, TYPE=EUROPEAN_DATE, POSITION=4, SEPARATOR=";", CDEF="Paid on")
        """,
        workbench.read("payments.ddf"));
  }

  @Test
  void fixedColumnsAreSetOnTheRuler() throws CoreException, IOException {
    Editor.open(
        workbench.write("stock.txt", "AB12Bolts     120\nCD34Nuts       75\nEF56Washers  1300\n"));
    User.choose("Sluice", "Discover Metadata...");
    Dialogs.next("Data Source Identification");
    Dialogs.next(FIELDS_PAGE);
    Rows.under("Position").await("1", "13");

    clickRulerBefore(5);
    Rows.under("Position").await("1", "5", "13");
    User.press("ARROW_LEFT");
    User.press("ARROW_LEFT");
    User.press("SPACE");
    Rows.under("Position").await("1", "3", "5", "13");
    fields.select("FIELD_3");
    User.fill("Type:", "NUMERIC");
    Dialogs.awaitMessage("The value of FIELD_3 on line 1 is not of type NUMERIC.");
    Screenshot.take("discover-ruler");
    User.fill("Type:", "ASCII");
    Dialogs.close("Finish");

    Editor.open(
        workbench.write(
            "job.scl",
            "/INFILE=stock.txt /SPEC=stock.ddf /SORT /KEY=FIELD_4 /OUTFILE=out.txt /FIELD=(N=FIELD_2 + FIELD_4)"));
    User.choose("Run", "Run");
    Console.awaitTitle("done");
    assertEquals(List.of("109", "132", "1356"), workbench.read("out.txt").lines().toList());
  }

  @Test
  void conventionsCanBeStatedAndCancelLeavesNothing() throws CoreException {
    workbench.write("odd.dat", "a*b\nx*none\ny*2\n");
    User.expand("jobs");
    User.chooseOnTreeRow("odd.dat", "Discover Metadata...");
    Dialogs.next("Data Source Identification");
    Dialogs.next(FIELDS_PAGE);
    fields.await("A_B");

    User.fill("Separator:", "*");
    User.fill("Header line:", "1");
    User.fill("NULL spelling:", "none");
    fields.awaitCell("B", "Type", "WHOLE_NUMBER");
    User.fill("Charset:", "Klingon");
    Dialogs.awaitMessage("There is no charset");
    Dialogs.close("Cancel");

    assertFalse(Files.exists(workbench.path("odd.ddf")));
  }

  @Test
  void aThousandColumnsInEachWizard() throws CoreException, IOException {
    String header =
        IntStream.rangeClosed(1, 1000)
            .mapToObj(n -> "c" + n)
            .collect(Collectors.joining(",", "", "\n"));
    String row =
        IntStream.rangeClosed(1, 1000)
            .mapToObj(n -> "" + n)
            .collect(Collectors.joining(",", "", "\n"));
    workbench.write("wide.csv", header + row.repeat(2));
    User.expand("jobs");
    User.chooseOnTreeRow("wide.csv", "Discover Metadata...");
    Dialogs.next("Data Source Identification");
    Dialogs.next(FIELDS_PAGE);

    fields.select("C1000");
    Ui.awaitEqual(List.of("1000", "1000"), () -> Widgets.column("C1000"));
    User.fill("Name:", "LAST");
    Screenshot.take("discover-wide");
    Dialogs.close("Finish");

    assertTrue(
        workbench
            .read("wide.ddf")
            .endsWith(
                "/FIELD=(LAST, TYPE=WHOLE_NUMBER, POSITION=1000, SEPARATOR=\",\", CDEF=\"c1000\")\n"));

    workbench.write("wide.csv", "new," + header + ("0," + row).repeat(2));
    Editor.awaitActive("wide.ddf");
    User.choose("Sluice", "Reconcile...");
    User.fill("File:", "wide.csv");
    Dialogs.next("Differences");
    fields.awaitCell("LAST", "Detail", "position 1000 to 1001");
    Dialogs.close("Finish");
    assertTrue(workbench.read("wide.ddf").contains("(LAST, TYPE=WHOLE_NUMBER, POSITION=1001,"));

    Ui.read(() -> Ui.page().showView(IPageLayout.ID_PROJECT_EXPLORER));
    User.chooseOnTreeRow("wide.csv", "Set File from Column...");
    Dialogs.next("Data Source");
    Dialogs.next("Columns");
    Rows.under("Column").tick("c1000", true);
    Dialogs.close("Finish");
    assertEquals("1000", workbench.read("wide.set").strip());
  }

  /** Clicks the left edge of a character, counted from 1. */
  private static void clickRulerBefore(int column) {
    Ui.run(
        () -> {
          Canvas ruler =
              Widgets.reachable(Canvas.class)
                  .filter(
                      canvas -> String.valueOf(canvas.getToolTipText()).startsWith("Click where"))
                  .findFirst()
                  .orElseThrow();
          var measure = new GC(ruler);
          var click = new Event();
          click.button = 1;
          click.x = 8 + (column - 1) * measure.textExtent("0").x;
          measure.dispose();
          ruler.notifyListeners(SWT.MouseDown, click);
        });
  }
}
