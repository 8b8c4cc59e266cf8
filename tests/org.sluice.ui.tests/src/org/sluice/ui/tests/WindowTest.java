package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.Platform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.ui.tests.driver.Dialogs;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

class WindowTest {
  @RegisterExtension final Workbench workbench = new Workbench();

  @Test
  void startsWithoutErrors() throws Exception {
    Path log = Platform.getLogFileLocation().toPath();
    String entries = Files.exists(log) ? Files.readString(log) : "";

    assertFalse(entries.lines().anyMatch(line -> line.matches("!ENTRY \\S+ 4 .*")), entries);
  }

  @Test
  void showsTheExampleProject() {
    Ui.await("the examples", () -> Widgets.treeRows().contains("examples"));
  }

  @Test
  void hasOnlyItsOwnMenus() {
    assertEquals(
        List.of("File", "Edit", "Source", "Navigate", "Sluice", "Run", "Window", "Help"),
        Ui.read(Widgets::menuLabels));
    assertEquals(
        List.of("Run", "Resume Flow", "Stop", "Run Configurations..."),
        Ui.read(() -> Widgets.menuLabels("Run")));
  }

  @Test
  void offersOnlyItsOwnWizardsAndPreferences() {
    assertEquals(
        List.of("Script", "Project", "Folder", "File", "Other..."),
        Ui.read(
            () ->
                Widgets.menuLabels("File", "New").stream()
                    .dropWhile(label -> label.endsWith("..."))
                    .toList()));

    User.choose("Window", "Preferences...");
    User.expand("General");
    Ui.awaitEqual(
        List.of(
            "Connections",
            "Encryption Key",
            "General",
            "Appearance",
            "Content Types",
            "Editors",
            "Keys"),
        () -> Widgets.treeRows().stream().takeWhile(row -> !row.equals("examples")).toList());
    User.click("Cancel");
  }

  @Test
  void listsTheJobWizardsFirst() {
    assertEquals(
        List.of("New Sort Job...", "New Masking Job...", "New Join Job...", "New Test Data Job..."),
        Ui.read(() -> Widgets.menuLabels("Sluice").subList(0, 4)));

    User.clickTool("New");
    Dialogs.await("New Sort Job");
  }

  @Test
  void titleNamesTheOpenFile() throws Exception {
    Editor.open(workbench.write("notes.txt", "Some notes"));
    Ui.awaitEqual("notes.txt - Sluice", WindowTest::title);

    User.choose("File", "Close Editor");
    Ui.awaitEqual("Sluice", WindowTest::title);
  }

  @Test
  void aboutNamesTheVersion() {
    User.choose("Help", "About Sluice");

    Ui.awaitText("Sluice 0.1.0", Widgets::words);
    User.click("Close");
  }

  @Test
  void createsAScript() throws Exception {
    User.choose("File", "New", "Script");
    User.fill("Enter or select the parent folder:", "jobs");
    User.fill("File name:", "first");
    User.click("Finish");

    Editor editor = Editor.awaitActive("first.scl");
    Ui.awaitText("/INFILE=", editor::text);
    assertEquals(editor.text(), workbench.read("first.scl"));
  }

  private static String title() {
    return Ui.page().getWorkbenchWindow().getShell().getText();
  }
}
