package org.sluice.ui.wizards.page;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.sluice.engine.failure.JobFailure;
import org.sluice.ui.Tasks;
import org.sluice.ui.files.Editors;
import org.sluice.ui.files.WorkspaceFiles;

/**
 * A wizard whose result is files. Finish asks before it replaces one, and writes all or none. What
 * a wizard writes while another is open is taken back if that other one is cancelled.
 */
public abstract class FileWizard extends Wizard implements INewWizard {
  private static final Point SIZE = new Point(1060, 690);

  private final Journal writtenInside = new Journal();
  private final Journal provided = new Journal();
  private IStructuredSelection selection = StructuredSelection.EMPTY;

  protected FileWizard(String title) {
    setWindowTitle(title);
  }

  /** Called on the UI thread, when every page is complete. The first is the main file. */
  protected abstract List<NewFile> files();

  /** Called on the UI thread. Opens the main file, unless another wizard is waiting. */
  protected void written(List<NewFile> files) {
    if (outer().isEmpty() && !files.isEmpty()) {
      Path main = files.getFirst().path();
      reveal(main);
      Editors.open(main);
    }
  }

  /** Selects a file in the Project Explorer. */
  protected static void reveal(Path path) {
    WorkspaceFiles.find(path)
        .ifPresent(
            file ->
                BasicNewResourceWizard.selectAndReveal(file, Editors.page().getWorkbenchWindow()));
  }

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selected) {
    selection = selected;
  }

  protected final IStructuredSelection selection() {
    return selection;
  }

  /** The folder to propose for the new file. */
  protected final IContainer place() {
    return Places.proposed(selection);
  }

  /**
   * Creates a folder ahead of Finish, so that paths can start there. It goes again if the wizard
   * leaves nothing in it. Call this in the background.
   */
  protected final void provide(Path folder) {
    try {
      provided.createFolder(folder);
    } catch (CoreException | IOException e) {
      throw new JobFailure("The folder cannot be created: " + e.getMessage());
    }
  }

  /** Adds a page that shows a form. */
  protected final <F extends Form> FormPage<F> addPage(
      String title, String description, Function<Composite, F> form) {
    var page = new FormPage<>(title, description, form);
    addPage(page);
    return page;
  }

  /** Room for sample rows. A wizard without any overrides this. */
  @Override
  public Point getMinimumWizardSize() {
    return SIZE;
  }

  @Override
  public final boolean performFinish() {
    List<NewFile> files = files();
    boolean done =
        Waiting.call(getWindowTitle(), _ -> existing(files))
                .filter(taken -> mayReplace(getShell(), taken))
                .isPresent()
            && write(files);

    if (done) {
      takeBack(provided);
      written(files);
    }
    return done;
  }

  private static List<Path> existing(List<NewFile> files) {
    return files.stream()
        .filter(NewFile::asksFirst)
        .map(NewFile::path)
        .filter(Files::exists)
        .toList();
  }

  /** Asks the user, if there are any such files. */
  public static boolean mayReplace(Shell parent, List<Path> taken) {
    String names = taken.stream().map(path -> path.getFileName().toString()).collect(joining(", "));
    String question =
        names + (taken.size() == 1 ? " exists. Replace it?" : " exist. Replace them?");
    return taken.isEmpty()
        || MessageDialog.open(
                MessageDialog.QUESTION,
                parent,
                "Replace",
                question,
                SWT.NONE,
                "&Replace",
                IDialogConstants.CANCEL_LABEL)
            == 0;
  }

  private boolean write(List<NewFile> files) {
    Optional<FileWizard> outer = outer();
    Optional<Journal> written =
        Waiting.call(getWindowTitle(), monitor -> Journal.write(files, outer.isEmpty(), monitor));
    outer.ifPresent(wizard -> written.ifPresent(wizard.writtenInside::adopt));

    return written.isPresent();
  }

  @Override
  public boolean performCancel() {
    takeBack(writtenInside, provided);
    return true;
  }

  private void takeBack(Journal... journals) {
    Tasks.run(
        "Tidy up after " + getWindowTitle(),
        _ -> {
          for (Journal journal : journals) {
            journal.undo();
          }
          return journals;
        },
        _ -> {});
  }

  /** The wizard from which this one was opened. */
  private Optional<FileWizard> outer() {
    return Stream.iterate(getShell().getParent(), Objects::nonNull, Composite::getParent)
        .map(Composite::getData)
        .filter(WizardDialog.class::isInstance)
        .map(dialog -> ((WizardDialog) dialog).getCurrentPage().getWizard())
        .filter(FileWizard.class::isInstance)
        .map(FileWizard.class::cast)
        .findFirst();
  }
}
