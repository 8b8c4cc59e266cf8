package org.sluice.ui.privacy.protect;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.sluice.design.protect.Protection;
import org.sluice.ui.Tasks;
import org.sluice.ui.files.Editors;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.run.RunConfigurations;
import org.sluice.ui.wizards.page.FormPage;
import org.sluice.ui.wizards.page.Places;

/** Protect Schema: from two connections to a flow that makes a safe copy of one in the other. */
public final class ProtectWizard extends Wizard implements INewWizard {
  private static final Point SIZE = new Point(1080, 690);

  private final PlanDraft draft = new PlanDraft();
  private IStructuredSelection selection = StructuredSelection.EMPTY;

  public ProtectWizard() {
    setWindowTitle("Protect Schema");
  }

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selected) {
    selection = selected;
  }

  @Override
  public void addPages() {
    var connections =
        new FormPage<>(
            "Connections",
            "Say which database to copy, and where to. The source is only read.",
            parent -> new ConnectionsForm(parent, selection));
    addPage(connections);
    addPage(
        new FormPage<>(
            "Subset",
            "For a smaller copy, give a table a condition. Or go on, to copy every row.",
            parent -> new SubsetForm(parent, draft, () -> connections.form().order())));
    addPage(
        new FormPage<>(
            "Rules",
            "Each column that looks personal has a rule. Check the others too: no search finds everything.",
            parent -> new RulesForm(parent, draft)));
    addPage(
        new FormPage<>(
            "Review",
            "Finish writes the plan, the jobs and the flow. No database changes until the flow runs.",
            parent -> new ReviewForm(parent, draft)));
  }

  @Override
  public Point getMinimumWizardSize() {
    return SIZE;
  }

  /** Nobody should make a copy without having seen what stays in the clear. */
  @Override
  public boolean canFinish() {
    return getNextPage(getContainer().getCurrentPage()) == null && super.canFinish();
  }

  @Override
  public boolean performFinish() {
    Protection protection = draft.get();
    Order order = requireNonNull(draft.order());
    try {
      getContainer().run(true, false, _ -> write(protection, order.place()));
    } catch (InvocationTargetException e) {
      MessageDialog.openError(
          getShell(), getWindowTitle(), requireNonNull(e.getCause()).getMessage());
      return false;
    } catch (InterruptedException _) {
      return false;
    }
    Tasks.onUiThread(
        () -> WorkspaceFiles.find(protection.flow()).ifPresent(flow -> offer(flow, order)));
    return true;
  }

  private static void write(Protection protection, IContainer place)
      throws InvocationTargetException {
    try {
      IProject project = WorkspaceFiles.openProject(place.getProject().getName());
      protection.write();
      project.refreshLocal(IResource.DEPTH_INFINITE, null);
    } catch (CoreException e) {
      throw new InvocationTargetException(e);
    }
  }

  private static void offer(IFile flow, Order order) {
    BasicNewResourceWizard.selectAndReveal(flow, Editors.page().getWorkbenchWindow());
    Editors.open(Places.pathOf(flow));
    String question =
        "The flow is written. Run it now, to make the copy in "
            + order.request().target().connection()
            + "? It replaces only a copy that it has made before.";
    if (MessageDialog.open(
            MessageDialog.QUESTION,
            Tasks.shell(),
            "Make the Copy",
            question,
            SWT.NONE,
            "&Run",
            "&Later")
        == 0) {
      RunConfigurations.run(flow);
    }
  }
}
