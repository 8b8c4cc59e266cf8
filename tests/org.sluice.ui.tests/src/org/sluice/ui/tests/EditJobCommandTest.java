package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.wizard.WizardDialog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.lang.editor.Workspace;
import org.sluice.ui.tests.driver.Dialogs;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.Rows;
import org.sluice.ui.tests.driver.Screenshot;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

class EditJobCommandTest {
  private static final Path EXAMPLES = Path.of(System.getProperty("sluice.home"), "examples");

  @RegisterExtension final Workbench workbench = new Workbench();

  @Test
  void goingThroughEveryPageChangesNothing() throws Exception {
    for (Path job : Workspace.jobsUnder(EXAMPLES)) {
      Editor editor = open(EXAMPLES.relativize(job).toString());
      String before = editor.text();
      User.choose("Sluice", "Edit Job...");
      Dialogs.await("Edit Job");
      while (!page().equals("Script")) {
        String page = page();
        User.click("Next >");
        Ui.await("the page after " + page, () -> !title().equals(page));
      }
      Dialogs.close("Finish");

      assertEquals(before, Ui.read(editor::text));
      assertFalse(Ui.read(editor.part()::isDirty), job::toString);
      Ui.run(() -> Ui.page().closeAllEditors(false));
    }
  }

  @Test
  void oneChangeAltersOneStatementAndIsOneUndo() throws Exception {
    Editor editor = open("orders/Invoices.scl");
    String before = editor.text();
    User.choose("Sluice", "Edit Job...");
    Dialogs.awaitPage("Data Sources");
    Screenshot.take("edit-job");
    Dialogs.next("Sort");
    Rows.under("Key").select("CUSTOMER");
    User.tick("Descending");
    Dialogs.close("Finish");

    Ui.awaitEqual(before.replace("/KEY=CUSTOMER", "/KEY=(CUSTOMER, DESCENDING)"), editor::text);
    editor.select("/SORT");
    User.press("M1+Z");
    Ui.awaitEqual(before, editor::text);
  }

  /** Copies an example with the files beside it into the project, and opens it. */
  private Editor open(String example) throws Exception {
    Path job = EXAMPLES.resolve(example);
    try (Stream<Path> files = Files.list(job.getParent())) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Files.write(workbench.path(file.getFileName().toString()), Files.readAllBytes(file));
      }
    }
    workbench.project().refreshLocal(IResource.DEPTH_ONE, null);
    Editor editor = Editor.open(workbench.project().getFile(job.getFileName().toString()));
    editor.select("/INFILE");
    return editor;
  }

  private static String page() {
    return Ui.read(EditJobCommandTest::title);
  }

  private static String title() {
    return ((WizardDialog) Widgets.front().getData()).getCurrentPage().getTitle();
  }
}
