package org.sluice.ui;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.window.Window;
import org.eclipse.jface.wizard.IWizard;
import org.eclipse.jface.wizard.IWizardPage;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.wizards.IWizardDescriptor;
import org.sluice.ui.files.Editors;

/** Opens wizards, in dialogs that fit a small screen. */
public final class Wizards {
  /** What a screen of 1366 by 768 has left beside a task bar and the dialog's own frame. */
  private static final Point LARGEST = new Point(1200, 690);

  private Wizards() {}

  /** Opens a wizard that a {@code plugin.xml} declares, on what the user is looking at. */
  public static void open(IWizardDescriptor declared) {
    try {
      IWorkbenchWizard wizard = declared.createWizard();
      wizard.init(PlatformUI.getWorkbench(), selection());
      open(Tasks.shell(), wizard);
    } catch (CoreException e) {
      Tasks.showFailure(declared.getLabel(), e);
    }
  }

  /** Waits for the user, and returns whether the wizard was finished. */
  public static boolean open(Shell parent, IWizard wizard) {
    var dialog =
        new WizardDialog(parent, wizard) {
          @Override
          protected Point getInitialSize() {
            Point least = wizard.getMinimumWizardSize();
            return fitted(least == null ? super.getInitialSize() : least);
          }

          @Override
          protected Button createButton(Composite bar, int id, String label, boolean isDefault) {
            return Forms.unstyled(super.createButton(bar, id, label, isDefault));
          }

          // A page that grows must not push the buttons off the screen.
          @Override
          protected void updateSize(IWizardPage page) {}
        };
    dialog.setHelpAvailable(false);
    return dialog.open() == Window.OK;
  }

  /** The size for a dialog that would like to have this one. */
  public static Point fitted(Point wanted) {
    return new Point(Math.min(wanted.x, LARGEST.x), Math.min(wanted.y, LARGEST.y));
  }

  /** The wizards that the welcome page offers. */
  public static List<IWizardDescriptor> primary() {
    return inOrder(PlatformUI.getWorkbench().getNewWizardRegistry().getPrimaryWizards());
  }

  /**
   * Those that make something new come first, and of them the basic ones, as bundles are read in no
   * set order. Otherwise they stay as they are declared.
   */
  public static List<IWizardDescriptor> inOrder(IWizardDescriptor[] wizards) {
    return Stream.of(wizards)
        .sorted(
            Comparator.comparing(
                    (IWizardDescriptor wizard) -> !wizard.getLabel().startsWith("New "))
                .thenComparing(wizard -> !wizard.getId().startsWith("org.sluice.ui.wizards.")))
        .toList();
  }

  /** The file being edited, or what is selected in the active view. */
  public static IStructuredSelection selection() {
    IWorkbenchPage page = Editors.page();
    if (page.getActivePart() instanceof IEditorPart editor) {
      return new StructuredSelection(
          Adapters.of(editor.getEditorInput(), IFile.class).stream().toList());
    }
    return page.getSelection() instanceof IStructuredSelection selected
        ? selected
        : StructuredSelection.EMPTY;
  }
}
