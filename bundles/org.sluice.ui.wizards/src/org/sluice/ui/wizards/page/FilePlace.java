package org.sluice.ui.wizards.page;

import static org.eclipse.jface.widgets.WidgetFactory.label;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.ContainerSelectionDialog;
import org.sluice.ui.Forms;
import org.sluice.ui.files.WorkspaceFiles;

/**
 * The rows of a form that ask for the name and the folder of a new file. A project or folder that
 * does not exist yet is created along with the file.
 */
public final class FilePlace {
  /** The columns that the form's grid must have. */
  public static final int COLUMNS = 3;

  private final Text name;
  private final Combo folder;
  private final List<String> extensions;

  /**
   * Proposes a name that is still free.
   *
   * @param extensions without dots; the first is added to a name that has none of them
   */
  public FilePlace(Composite form, IContainer start, String stem, String... extensions) {
    this.extensions = List.of(extensions);
    name = Forms.field(form, "File na&me:", SWT.NONE, COLUMNS - 1);
    name.setText(freeName(start, stem));
    name.selectAll();
    label(SWT.NONE).text("&Project or folder:").create(form);
    folder = new Combo(form, SWT.DROP_DOWN);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, false).applyTo(folder);
    Places.projects().forEach(project -> folder.add(project.getName()));
    show(start.getFullPath());
    Forms.button(form, "Br&owse...", this::browse);
  }

  private String freeName(IContainer start, String stem) {
    return Stream.concat(Stream.of(stem), Stream.iterate(2, n -> n + 1).map(n -> stem + n))
        .filter(free -> start.findMember(free + "." + extensions.getFirst()) == null)
        .findFirst()
        .orElseThrow();
  }

  private void show(IPath place) {
    folder.setText(place.makeRelative().toString());
  }

  private void browse() {
    var dialog =
        new ContainerSelectionDialog(
            folder.getShell(), WorkspaceFiles.root(), false, "Choose a project or a folder.");
    dialog.showClosedProjects(false);
    if (dialog.open() == Window.OK && dialog.getResult().length > 0) {
      show((IPath) dialog.getResult()[0]);
    }
  }

  public Verdict verdict() {
    if (name.getText().isBlank()) {
      return Verdict.missing("Give the file a name.");
    }
    return verdictOf(ResourcesPlugin.getWorkspace().validateName(fileName(), IResource.FILE))
        .and(() -> verdictOnFolder(folderPath()))
        .and(this::verdictOnFile);
  }

  /** Whether files can go to this path in the workspace, which need not exist. */
  public static Verdict verdictOnFolder(IPath path) {
    if (path.segmentCount() == 0) {
      return Verdict.missing("Choose a project, or type the name of a new one.");
    }
    return verdictOf(
            ResourcesPlugin.getWorkspace()
                .validatePath(path.toString(), IResource.PROJECT | IResource.FOLDER))
        .and(() -> verdictOnPlace(path));
  }

  private static Verdict verdictOf(IStatus status) {
    return status.isOK() ? Verdict.FINE : Verdict.wrong(status.getMessage());
  }

  private static Verdict verdictOnPlace(IPath path) {
    if (WorkspaceFiles.isAmongOtherFiles(path)) {
      return Verdict.wrong("This project holds only links to files elsewhere. Choose another.");
    }
    IProject project = WorkspaceFiles.root().getProject(path.segment(0));
    if (project.exists() && !project.isOpen()) {
      return Verdict.wrong("This project is closed. Open it, or choose another.");
    }
    return WorkspaceFiles.root().findMember(path) instanceof IFile
        ? Verdict.wrong(path.makeRelative() + " is a file. Choose a folder.")
        : Verdict.FINE;
  }

  private Verdict verdictOnFile() {
    IFile file = file();
    if (WorkspaceFiles.root().findMember(file.getFullPath()) instanceof IContainer) {
      return Verdict.wrong(fileName() + " is a folder. Choose another name.");
    }
    return file.exists()
        ? Verdict.warning(fileName() + " exists. Finish asks before it replaces the file.")
        : Verdict.FINE;
  }

  /** The file, once the verdict is complete. Neither it nor its project need exist. */
  public IFile file() {
    return WorkspaceFiles.root().getFile(folderPath().append(fileName()));
  }

  /** Where {@link #file} lies, or will lie, on disk. */
  public Path path() {
    return Places.pathOf(file());
  }

  private IPath folderPath() {
    return IPath.forPosix(folder.getText().strip()).makeAbsolute();
  }

  private String fileName() {
    String typed = name.getText().strip();
    return extensions.stream().anyMatch(extension -> typed.endsWith("." + extension))
        ? typed
        : typed + "." + extensions.getFirst();
  }
}
