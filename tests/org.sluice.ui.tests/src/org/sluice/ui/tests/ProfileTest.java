package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.IPageLayout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.ui.tests.driver.Dialogs;
import org.sluice.ui.tests.driver.Rows;
import org.sluice.ui.tests.driver.Screenshot;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

/** Profile and Score Risk, from the menus to their charts. */
class ProfileTest {
  @RegisterExtension final Workbench workbench = new Workbench();

  @Test
  void aFileIsProfiledWithItsPersonalValuesMasked() throws CoreException {
    writeVisits();
    showProject();
    User.chooseOnTreeRow("visits.csv", "Profile");

    Ui.awaitText("600 rows, 7 columns, 3 personal", Widgets::words);
    Rows columns = Rows.under("Column");
    columns.awaitCell("email", "Data class", "EMAIL");
    columns.awaitCell("email", "Range", "*@*******.***");
    Ui.awaitText("Lengths of email", ProfileTest::charts);
    columns.select("born");
    Ui.awaitText("9999-99-99: 600 (100%)", ProfileTest::charts);
    assertFalse(Ui.read(ProfileTest::charts).contains("195"));
    Screenshot.take("profile-masked");
    columns.select("illness");
    Ui.awaitText("gout: 200 (33.3%)", ProfileTest::charts);
    Screenshot.take("profile-commonest");
    columns.select("fee");
    Ui.awaitText("20 to <40: ", ProfileTest::charts);
    Screenshot.take("profile");
  }

  @Test
  void aGeneralisationLowersTheRisk() throws CoreException {
    writeVisits();
    User.choose("Sluice", "Score Risk...");
    Dialogs.await("Choose a Source");
    User.fill("File:", "visits.csv");
    Ui.awaitPresent("OK", () -> Widgets.button("OK").filter(Button::isEnabled));
    Screenshot.take("choose-source");
    Dialogs.close("OK");

    Rows measures = Rows.under("Measure");
    measures.awaitCell("Unique records", "Before", "600");
    Rows quasi = Rows.under("Quasi-identifier");
    quasi.select("born");
    User.fill("Generalise:", "Decade");
    quasi.select("zip");
    User.fill("Generalise:", "First 3 characters");
    User.fill("Sensitive:", "illness");
    measures.awaitCell("l-diversity", "After", "3");
    Ui.awaitText("Every record is one of at least", Widgets::words);
    Ui.awaitText("1: 600 → 0", ProfileTest::charts);
    Screenshot.take("risk");

    List.of("born", "zip", "sex").forEach(column -> quasi.tick(column, false));
    Ui.awaitText("Tick the columns", Widgets::words);
  }

  @Test
  void aTableIsProfiledFromItsConnection() throws CoreException, SQLException {
    workbench.write("connections.json", "{\"Local\": {\"url\": \"jdbc:sqlite:people.db\"}}");
    new SqliteFile(workbench.path("people.db"))
        .execute(
            "CREATE TABLE people (name TEXT)", "INSERT INTO people VALUES ('Zebulon'), (NULL)");
    Ui.read(() -> Ui.page().showView("org.sluice.ui.connections"));
    User.expand("In projects");
    User.expand("Local (jobs)");
    User.chooseOnTreeRow("people", "Profile");

    Rows.under("Column").awaitCell("name", "Data class", "PERSON_NAME");
    Rows.under("Column").awaitCell("name", "Nulls", "1");
  }

  @Test
  void aFailureIsASentenceAndAReadCanBeCancelled() throws CoreException {
    workbench.write("torn.csv", "a,b\n" + "1,2\n".repeat(20) + "1,2,3\n");
    showProject();
    User.chooseOnTreeRow("torn.csv", "Profile");
    Ui.awaitText("torn.csv:22: ", Widgets::words);

    workbench.write("torn.csv", "a,b\n1,2\n");
    Ui.run(
        () -> {
          // Both in one turn of the UI thread, as a small file is read too soon for a second click.
          Button button = Widgets.button("Read Again").orElseThrow();
          button.notifyListeners(SWT.Selection, new Event());
          Widgets.button("Cancel").orElseThrow().notifyListeners(SWT.Selection, new Event());
        });
    Ui.awaitText("Cancelled.", Widgets::words);
    User.click("Read Again");
    Ui.awaitText("1 row, 2 columns, none personal", Widgets::words);
  }

  private void writeVisits() throws CoreException {
    var random = new Random(1);
    var text = new StringBuilder("email,born,zip,sex,illness,fee,seen\n");
    for (int i = 0; i < 600; i++) {
      text.append(
          String.format(
              Locale.ROOT,
              "p%d@example.org,%s,%d,%s,%s,%.2f,%s\n",
              i,
              LocalDate.of(1950, 1, 1).plusDays(i * 24L),
              10_100 + random.nextInt(300),
              random.nextBoolean() ? "F" : "M",
              List.of("flu", "gout", "asthma").get(i % 3),
              Math.abs(120 + 45 * random.nextGaussian()),
              LocalDate.of(2025, 1, 1).plusDays(random.nextInt(365))));
    }
    workbench.write("visits.csv", text.toString());
  }

  private static String charts() {
    return Widgets.visible(Canvas.class)
        .map(Canvas::getToolTipText)
        .filter(Objects::nonNull)
        .collect(Collectors.joining("\n"));
  }

  private void showProject() {
    Ui.read(() -> Ui.page().showView(IPageLayout.ID_PROJECT_EXPLORER));
    User.expand(workbench.project().getName());
  }
}
