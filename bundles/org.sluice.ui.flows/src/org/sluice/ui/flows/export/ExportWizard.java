package org.sluice.ui.flows.export;

import java.nio.file.Path;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.ide.IDE;
import org.sluice.ui.Tasks;
import org.sluice.ui.Wizards;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.flows.FlowHandler;
import org.sluice.ui.flows.Waiting;
import org.sluice.ui.wizards.page.FileWizard;
import org.sluice.ui.wizards.page.FormPage;
import org.sluice.ui.wizards.page.Places;

/** Export Flow Component: writes a flow's runner, and copies of its files if they are wanted. */
public final class ExportWizard extends Wizard {
  private static final Point SIZE = new Point(860, 640);

  private final FormPage<ExportForm> page;

  /** Saves the flow, as a runner is made from its file. */
  public static final class Handler extends FlowHandler {
    @Override
    protected void run(IFile flow, ExecutionEvent event) {
      if (IDE.saveAllEditors(new IResource[] {flow}, false)) {
        Wizards.open(Tasks.shell(), new ExportWizard(Places.pathOf(flow)));
      }
    }
  }

  private ExportWizard(Path flow) {
    setWindowTitle("Export Flow Component");
    page =
        new FormPage<>(
            "Runner",
            "Write a script that runs "
                + flow.getFileName()
                + " from any folder, without the workbench.",
            parent -> new ExportForm(parent, flow));
    addPage(page);
  }

  @Override
  public Point getMinimumWizardSize() {
    return SIZE;
  }

  @Override
  public boolean performFinish() {
    ExportForm.Draft draft = page.form().draft();
    if (!FileWizard.mayReplace(getShell(), draft.replaced())) {
      return false;
    }
    return Waiting.succeeds(
        page,
        "Writing " + draft.export().runner().getFileName(),
        () -> {
          draft.export().write();
          WorkspaceFiles.refresh();
        });
  }
}
