package org.sluice.ui.tests;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.servers.Database;
import org.sluice.servers.Server;
import org.sluice.ui.tests.driver.Dialogs;
import org.sluice.ui.tests.driver.Rows;
import org.sluice.ui.tests.driver.Screenshot;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

/** Every page works on a table of 1,000 columns. */
class WideTableTest {
  private static final int COLUMNS = 1000;

  @RegisterExtension
  @Order(1)
  final Databases databases = new Databases();

  @RegisterExtension
  @Order(2)
  final Workbench workbench = new Workbench();

  @Test
  void sortsAndMasksAThousandColumns() throws IOException {
    Database database =
        Server.POSTGRESQL
            .newDatabase()
            .execute(
                "CREATE TABLE wide (" + forEachColumn(n -> "c" + n + " SMALLINT") + ")",
                "INSERT INTO wide SELECT "
                    + forEachColumn(n -> "n + " + n)
                    + " FROM generate_series(1, 50) n");
    databases.add("Wide", database);

    JobPages.start("New Sort Job", "wide");
    Dialogs.next("Data Sources");
    JobPages.addTable("Add Data Source...", "Wide", "wide");
    JobPages.awaitSample("C1", "2");
    Rows.under("Field").tick("C999", true);
    User.click("Source Options...");
    User.fill("where:", "C1000 LE 1002");
    Ui.awaitEqual(List.of("2", "3"), () -> JobPages.sample("C1"));
    Dialogs.close("OK");

    Dialogs.next("Sort");
    User.fill("Input Fields:", "c100");
    Rows.under("Field").await("C100", "C1000");
    JobPages.addKey("C1000");
    User.tick("Descending");
    JobPages.awaitSample("C1", "3", "2");
    Screenshot.take("wide-sort");

    Dialogs.next("Data Targets");
    JobPages.addFile("Add Data Target...", "wide.csv");
    User.click("Target Options...");
    User.clickTab("Aggregates");
    Dialogs.close("Cancel");
    User.click("Target Field Layout...");
    Rows.under("Target field").chooseOn("C2", "Remove");
    Rows.under("Target field").awaitCell("C3", "Position", "2");
    Rows.under("Target field").chooseOn("C3", "Edit...");
    Dialogs.await("Field Editor");
    User.fill("Column:", "third");
    Ui.awaitText("third", () -> Widgets.value("In the script:"));
    Dialogs.close("OK");
    Rows.under("Target field").awaitCell("C3", "Column", "third");

    Dialogs.close("OK");
    Dialogs.next("Personal Fields");
    User.click("Mask All");
    Dialogs.next("Script");
    JobPages.finishAndRun("wide.scl");

    List<String> lines = workbench.read("wide.csv").lines().toList();
    assertEquals(3, lines.size());
    assertEquals(COLUMNS - 1, lines.get(1).split(",", -1).length);
    assertTrue(lines.get(1).startsWith("3,5,") && lines.get(1).endsWith(",1000,****,1002"));
  }

  @Test
  void joinsAndImitatesAThousandColumns() throws CoreException {
    workbench.write(
        "wide.csv", forEachColumn(n -> "c" + n) + "\n" + forEachColumn(String::valueOf) + "\n");

    JobPages.start("New Join Job", "both");
    Dialogs.next("Data Sources");
    JobPages.addFile("Add Data Source...", "wide.csv");
    JobPages.addFile("Add Data Source...", "wide.csv");
    Dialogs.next("Join");
    Rows.under("Rows match if").await("C1 = C1");
    Ui.awaitText("of 2,000", Widgets::words);
    Dialogs.close("Cancel");

    JobPages.start("New Test Data Job", "alike");
    Dialogs.next("Generated Fields");
    JobPages.addFile("Like a Source...", "wide.csv");
    Rows.under("Field").awaitCell("C1000", "Value", "Random WHOLE_NUMBER");
    Ui.awaitText("of 1,000", Widgets::words);
  }

  private static String forEachColumn(IntFunction<String> text) {
    return IntStream.rangeClosed(1, COLUMNS).mapToObj(text).collect(joining(","));
  }
}
