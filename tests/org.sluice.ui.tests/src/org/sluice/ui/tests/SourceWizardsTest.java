package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.run.JobRun;
import org.sluice.engine.run.RunSettings;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.stores.StoreCatalog;
import org.sluice.ui.tests.driver.Console;
import org.sluice.ui.tests.driver.Dialogs;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.Rows;
import org.sluice.ui.tests.driver.Screenshot;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;
import org.sluice.ui.wizards.page.Places;

/** Set File from Column and Reconcile, on a table, each followed by a run. */
class SourceWizardsTest {
  @RegisterExtension final Workbench workbench = new Workbench();

  @BeforeEach
  void createTable() throws CoreException {
    workbench.write("connections.json", "{\"Geo\": {\"url\": \"jdbc:sqlite:geo.db\"}}");
    load(
        "town,land,fax\nOslo,NO,1\nLima,PE,2\nLima,PE,3\nAtlantis,,4\n",
        "/FIELD=(town) /FIELD=(land) /FIELD=(fax)");
  }

  @Test
  void aSetFromATableServesALookup() throws CoreException, IOException {
    Ui.read(() -> Ui.page().showView("org.sluice.ui.connections"));
    User.expand("In projects");
    User.expand("Geo (jobs)");
    User.chooseOnTreeRow("towns", "Set File from Column...");
    Dialogs.next("Data Source");
    Ui.awaitText("SQL table, 3 columns", Widgets::words);
    Screenshot.take("set-source");
    Dialogs.next("Columns");
    Rows columns = Rows.under("Column");
    columns.tick("land", true);
    columns.tick("town", true);
    Ui.awaitEqual(List.of("Oslo", "Lima"), () -> Widgets.column("TOWN"));
    Screenshot.take("set-columns");
    User.tick("Weighted: sorted, with repeats, so that frequent values are drawn more often");
    Ui.awaitEqual(List.of("Oslo", "Lima", "Lima"), () -> Widgets.column("TOWN"));
    User.fill("Most entries:", "2");
    Dialogs.close("Finish");

    assertEquals(List.of("NO\tOslo", "PE\tLima"), workbench.read("towns.set").lines().toList());
    workbench.write("lands.txt", "PE\nNO\n");
    run(
        "/INFILE=lands.txt /FIELD=(land) /REPORT /OUTFILE=out.txt /FIELD=(town, SET=\"towns.set\" [land])");
    assertEquals(List.of("Lima", "Oslo"), workbench.read("out.txt").lines().toList());
  }

  @Test
  void aNewColumnJoinsTheLayoutButNotTheTarget() throws CoreException, IOException {
    IFile layout =
        workbench.write("towns.ddf", "# Ours\n/FIELD=(town)\n/FIELD=(land)  # ISO\n/FIELD=(fax)\n");
    IFile job =
        workbench.write(
            "copy.scl",
            "/INFILE=\"towns;DSN=Geo;\"\n    /SPECIFICATION=towns.ddf\n/OUTFILE=out.csv\n    /PROCESS=CSV\n");
    workbench.write(
        "faxes.scl", "/INFILE=\"towns;DSN=Geo;\" /SPECIFICATION=towns.ddf /OUTFILE=o /FIELD=(fax)");
    Files.delete(workbench.path("geo.db"));
    load(
        "town,land,email\nOslo,NO,mayor@example.org\n",
        "/FIELD=(town) /FIELD=(land) /FIELD=(email)");

    Editor.open(layout);
    User.choose("Sluice", "Reconcile...");
    Ui.awaitEqual("towns", () -> Widgets.value("Table:"));
    Ui.awaitText("SQL table", Widgets::words);
    Screenshot.take("reconcile-layout");
    Dialogs.next("Differences");
    Rows.under("Change").await("added", "removed");
    Rows.under("Job").awaitCell("faxes.scl", "Effect", "unknown field fax");
    Screenshot.take("reconcile-differences");
    Rows.under("Field").tick("EMAIL", false);
    Rows.under("Job").awaitCell("copy.scl", "Effect", "needs no change");
    Rows.under("Field").tick("EMAIL", true);
    Rows.under("Job").awaitCell("copy.scl", "Effect", "no new column");
    Dialogs.close("Finish");

    assertEquals(
        "# Ours\n/FIELD=(town)\n/FIELD=(land)  # ISO\n/FIELD=(EMAIL, TYPE=ASCII, EXT_FIELD=\"email\", PERSONAL)\n",
        workbench.read("towns.ddf"));
    run(job);
    assertEquals(List.of("town,land", "Oslo,NO"), workbench.read("out.csv").lines().toList());
  }

  private void load(String rows, String fields) throws CoreException {
    workbench.write("rows.csv", rows);
    Path script =
        Places.pathOf(
            workbench.write(
                "load.scl",
                "/INFILE=rows.csv /PROCESS=CSV "
                    + fields
                    + " /REPORT /OUTFILE=\"towns;DSN=Geo;\""));
    Path folder = workbench.path("");
    var settings =
        new RunSettings(
            Surroundings.of(folder, new StoreCatalog()),
            16 << 20,
            1,
            folder,
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            _ -> {});
    new JobRun(new JobCompiler(Mode.RUN).compile(script).plan().orElseThrow(), settings).execute();
  }

  private void run(String script) throws CoreException {
    run(workbench.write("job.scl", script));
  }

  private static void run(IFile job) {
    Editor.open(job);
    User.choose("Run", "Run");
    Console.awaitTitle("done");
  }
}
