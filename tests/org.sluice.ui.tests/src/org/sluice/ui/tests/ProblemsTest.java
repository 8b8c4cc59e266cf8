package org.sluice.ui.tests;

import static org.sluice.ui.tests.Scripts.JOB;
import static org.sluice.ui.tests.Scripts.LAYOUT;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sluice.ui.tests.driver.Editor;
import org.sluice.ui.tests.driver.Ui;
import org.sluice.ui.tests.driver.User;
import org.sluice.ui.tests.driver.Widgets;
import org.sluice.ui.tests.driver.Workbench;

class ProblemsTest {
  @RegisterExtension final Workbench workbench = new Workbench();

  private IFile layout;

  @BeforeEach
  void writeLayout() throws CoreException {
    layout = workbench.write("people.ddf", LAYOUT);
  }

  @Test
  void aTypoIsMarkedAndAQuickFixMendsIt() throws Exception {
    IFile job = workbench.write("job.scl", JOB);
    Editor editor = Editor.open(job);
    editor.select("BALANCE");
    User.type("BALANSE");
    Ui.awaitEqual(List.of("5: unknown field BALANSE; did you mean BALANCE?"), () -> problems(job));

    Ui.await(
        "the mark in the editor",
        () -> Job.getJobManager().isIdle() && editor.marks().equals(List.of("BALANSE")));
    User.press("M1+1");
    User.pick("Change to BALANCE");

    Ui.awaitEqual(JOB, editor::text);
    Ui.awaitEqual(List.of(), () -> problems(job));
  }

  @Test
  void aLeakNamesItsPathAndAQuickFixAllowsIt() throws Exception {
    IFile job =
        workbench.write(
            "job.scl", "/INFILE=i /FIELD=(SSN, PERSONAL) /OUTFILE=o /FIELD=(ID=trim(SSN))");
    Editor editor = Editor.open(job);
    Ui.awaitText("SSN -> trim() -> ID", () -> problems(job).toString());
    Ui.await(
        "the mark in the editor", () -> Job.getJobManager().isIdle() && !editor.marks().isEmpty());

    editor.placeCaretAfter("(I");
    User.press("M1+1");
    User.pick("Write ID in the clear");
    Ui.awaitText("CLEAR)", editor::text);
    Ui.awaitEqual(List.of(), () -> problems(job));
  }

  @Test
  void problemsShowsAClosedFile() throws Exception {
    workbench.write("closed.scl", JOB.replace("KEY=BALANCE", "KEY=NOTHING"));
    User.choose("Window", "Show View", "Problems");
    User.expand("Errors");

    Ui.awaitText("unknown field NOTHING", () -> String.join("\n", Widgets.treeRows()));
  }

  @Test
  void anUnsavedLayoutBreaksAClosedJobUntilItIsDiscarded() throws Exception {
    IFile job = workbench.write("job.scl", JOB);
    Editor.open(layout).select("BALANCE");
    User.type("OWED");
    Ui.awaitEqual(List.of("5: unknown field BALANCE"), () -> problems(job));

    User.choose("File", "Close Editor");
    User.click("Don't Save");

    Ui.awaitEqual(List.of(), () -> problems(job));
  }

  @Test
  void aMissingLayoutIsMarkedUntilItAppears() throws Exception {
    IFile job = workbench.write("job.scl", JOB.replace("people.ddf", "later.ddf"));
    Ui.awaitText("later.ddf", () -> problems(job).toString());

    workbench.write("later.ddf", LAYOUT);

    Ui.awaitEqual(List.of(), () -> problems(job));
  }

  private static List<String> problems(IFile file) throws CoreException {
    return Stream.of(file.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_ZERO))
        .map(
            marker ->
                marker.getAttribute(IMarker.LINE_NUMBER, 0)
                    + ": "
                    + marker.getAttribute(IMarker.MESSAGE, ""))
        .toList();
  }
}
