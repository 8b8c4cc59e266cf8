package org.sluice.ui.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.ui.tests.driver.Console;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.PreviewTab;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

/** Each kind of file that a store reads, in the preview and in the data viewer. */
class DataFilesTest {
  @RegisterExtension final Workbench workbench = new Workbench();

  @Test
  void json() throws CoreException {
    IFile file = workbench.write("people.json", "[{\"name\": \"Ada\"}, {\"name\": \"Bo\"}]");
    assertPreviewed("people.json /PROCESS=JSON");
    assertViewed(file, "name");
  }

  @Test
  void xml() throws CoreException {
    IFile file =
        workbench.write(
            "people.xml",
            "<File><Record><name>Ada</name></Record><Record><name>Bo</name></Record></File>");
    assertPreviewed("people.xml /PROCESS=XML");
    assertViewed(file, "/File/Record/name");
  }

  @Test
  void csv() throws CoreException {
    assertViewed(workbench.write("people.csv", "id;name\n1;Ada\n2;Bo\n"), "name");
  }

  @Test
  void whatARunHasWrittenToABookAndToSqlite() throws CoreException {
    workbench.write("connections.json", "{\"Local\": {\"url\": \"jdbc:sqlite:people.db\"}}");
    workbench.write("people.txt", "Ada\nBo\n");
    Editor.open(
        workbench.write(
            "load.scl",
            """
            /INFILE=people.txt /FIELD=(name)
            /OUTFILE="'Quiet',HEADER;people.xlsx" /FIELD=(name)
            /OUTFILE="'Loud',HEADER;people.xlsx" /FIELD=(shout=toupper(name))
            /OUTFILE="people;DSN=Local;" /FIELD=(name)
            """));
    User.choose("Run", "Run");
    Console.awaitTitle("done");
    assertPreviewed("people.xlsx");
    Ui.run(() -> Ui.page().closeAllEditors(false));
    assertPreviewed("\"people;DSN=Local;\"");

    workbench.project().refreshLocal(IResource.DEPTH_ONE, null);
    Ui.read(() -> IDE.openEditor(Ui.page(), workbench.project().getFile("people.xlsx")));
    Ui.awaitEqual(List.of("Ada", "Bo"), () -> Widgets.column("name"));
    User.select("Loud");
    Ui.awaitEqual(List.of("ADA", "BO"), () -> Widgets.column("shout"));

    User.expand("In projects");
    User.expand("Local (jobs)");
    User.openTreeRow("people");
    Ui.awaitEqual(List.of("Ada", "Bo"), () -> Widgets.column("name"));
  }

  @Test
  void aBinaryBook() throws CoreException, IOException {
    Path sample =
        Path.of(
            System.getProperty("sluice.home"),
            "tests/org.sluice.jobs/src/test/resources/org/sluice/jobs/sheet/people.xls");
    IFile book = workbench.project().getFile("people.xls");
    book.write(Files.readAllBytes(sample), true, false, false, null);
    Editor.open(
        workbench.write("job.scl", "/INFILE=people.xls /FIELD=(zip) /OUTFILE=o /FIELD=(CODE=zip)"));
    PreviewTab.awaitColumn("CODE", "00420", "10001");
    Ui.read(() -> IDE.openEditor(Ui.page(), book));
    User.select("People");
    Ui.await(
        "its rows",
        () ->
            Widgets.visible(Table.class)
                .anyMatch(table -> table.getItemCount() == 2 && table.getColumnCount() > 5));
  }

  @Test
  void aDamagedFileGetsASentence() throws CoreException {
    Editor.open(workbench.write("people.json", "[{\"name\": \"Ada\"},\n{\"name\": }]"));
    User.choose("Sluice", "View Data");
    Ui.awaitText("people.json:2", Widgets::words);
  }

  private void assertPreviewed(String input) throws CoreException {
    Editor.open(
        workbench.write(
            "job.scl",
            "/INFILE=" + input + " /FIELD=(name) /OUTFILE=o /FIELD=(WHO=toupper(name))"));
    PreviewTab.awaitColumn("WHO", "ADA", "BO");
  }

  private static void assertViewed(IFile file, String heading) {
    Editor.open(file).select("Ada");
    User.choose("Sluice", "View Data");
    Ui.awaitEqual(List.of("Ada", "Bo"), () -> Widgets.column(heading));
  }
}
