package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.sluice.ui.tests.Scripts.JOB;
import static org.sluice.ui.tests.Scripts.LAYOUT;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

class NamesTest {
  @RegisterExtension final Workbench workbench = new Workbench();

  private Editor editor;

  @BeforeEach
  void putTheCaretOnAField() throws CoreException {
    workbench.write("people.ddf", LAYOUT);
    editor = Editor.open(workbench.write("job.scl", JOB));
    editor.placeCaretAfter("KEY=BAL");
  }

  @Test
  void opensTheDeclarationInALayout() {
    User.press("F3");

    Ui.awaitEqual("BALANCE", Editor.awaitActive("people.ddf")::selection);
  }

  @Test
  void opensALayoutFromOutsideTheWorkspaceAndWritesNothingBesideIt(@TempDir Path elsewhere)
      throws Exception {
    Path layout = Files.writeString(elsewhere.resolve("far.ddf"), LAYOUT);
    Editor.open(workbench.write("far.scl", JOB.replace("people.ddf", "\"" + layout + "\"")))
        .placeCaretAfter("KEY=BAL");
    User.press("F3");

    Ui.awaitEqual("BALANCE", Editor.awaitActive("far.ddf")::selection);
    assertEquals(List.of("far.ddf"), List.of(elsewhere.toFile().list()));
    workbench.project().getWorkspace().getRoot().getProject("Other files").delete(true, true, null);
    assertEquals(LAYOUT, Files.readString(layout));
  }

  @Test
  void findsReferencesInEveryJobThatSharesTheLayout() throws Exception {
    workbench.write("other.scl", "# Another job\n" + JOB);
    User.choose("Navigate", "Find References");

    Ui.awaitEqual(
        List.of("job.scl:5", "other.scl:6", "people.ddf:3"),
        () -> Widgets.column("Place").stream().sorted().toList());
  }

  @Test
  void renameChangesBothFilesAndUndoRestoresThem() throws Exception {
    rename("OWED");
    Ui.awaitEqual(JOB.replace("BALANCE", "OWED"), editor::text);
    Ui.awaitEqual(LAYOUT.replace("BALANCE", "OWED"), () -> workbench.read("people.ddf"));
    awaitNoDialog();

    User.choose("Edit", "Undo Rename BALANCE");
    User.click("OK");

    Ui.awaitEqual(JOB, editor::text);
    Ui.awaitEqual(LAYOUT, () -> workbench.read("people.ddf"));
  }

  @Test
  void renameKeepsTheByteOrderMarkAndLineEndsOfALayout() throws Exception {
    String saved = "\uFEFF" + LAYOUT.replace("\n", "\r\n");
    workbench.write("people.ddf", saved);
    rename("OWED");

    Ui.awaitEqual(saved.replace("BALANCE", "OWED"), () -> workbench.read("people.ddf"));
    awaitNoDialog();
  }

  @Test
  void renameRefusesANameThatIsTaken() throws Exception {
    User.press("M2+M3+R");
    User.fill("New name:", "CARD");

    Ui.awaitText("CARD is taken", Widgets::words);
    User.click("Cancel");
    assertEquals(JOB, editor.text());
    assertEquals(LAYOUT, workbench.read("people.ddf"));
  }

  private static void rename(String newName) {
    User.press("M2+M3+R");
    User.fill("New name:", newName);
    User.click("OK");
  }

  private static void awaitNoDialog() {
    Ui.await("the dialog to close", () -> Widgets.dialog("Rename BALANCE").isEmpty());
  }
}
