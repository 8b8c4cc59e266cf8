package org.sluice.ui.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.widgets.Table;
import org.sluice.ui.tests.driver.Console;
import org.sluice.ui.tests.driver.Dialogs;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.Rows;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

/** The steps that the job wizards have in common, as a user takes them. */
final class JobPages {
  static final Rows TARGET_FIELDS = Rows.after("Fields:", "Field");

  private JobPages() {}

  /** Opens a wizard from the menu, and names its job in the test's project. */
  static void start(String wizard, String name) {
    User.choose("Sluice", wizard + "...");
    Dialogs.await(wizard);
    User.fill("File name:", name);
    User.fill("Project or folder:", "jobs");
  }

  /** Gives the project the examples' database of patients, as the connection {@code nightly}. */
  static void copyPatients(Workbench workbench) throws IOException, CoreException {
    Path example = Path.of(System.getProperty("sluice.home"), "examples", "nightly");
    for (String name : List.of("nightly.db", "connections.json")) {
      Files.write(workbench.path(name), Files.readAllBytes(example.resolve(name)));
    }
    workbench.project().refreshLocal(IResource.DEPTH_ONE, null);
  }

  static void addFile(String button, String name) {
    User.click(button);
    User.fill("File:", name);
    Dialogs.close("OK");
  }

  static void addTable(String button, String connection, String table) {
    User.click(button);
    pickTable(connection, table);
    Dialogs.close("OK");
  }

  static void pickTable(String connection, String table) {
    User.tick("Table or collection");
    User.fill("Connection:", connection);
    User.fill("Table:", table);
  }

  /** Waits until the sample rows begin with these values. */
  static void awaitSample(String heading, String... values) {
    Ui.awaitEqual(List.of(values), () -> sample(heading).stream().limit(values.length).toList());
  }

  /** A column of the sample rows: after the job, if those are shown. Call on the UI thread. */
  static List<String> sample(String heading) throws Exception {
    return new Rows(
            () ->
                Widgets.reachable(Table.class)
                    .filter(table -> Widgets.headings(table).contains(heading))
                    .reduce((_, later) -> later),
            heading)
        .texts();
  }

  static void addKey(String field) {
    Rows.under("Field").select(field);
    User.click("Add Key");
    Rows.under("Key").awaitCell(field, "Order", "Ascending");
  }

  /** Finishes on the last page, and runs the script that opens. */
  static void finishAndRun(String script) {
    Dialogs.close("Finish");
    Editor.awaitActive(script);
    User.choose("Run", "Run");
    Console.awaitTitle("done");
  }
}
