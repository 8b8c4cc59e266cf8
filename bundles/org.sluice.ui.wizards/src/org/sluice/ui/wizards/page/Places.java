package org.sluice.ui.wizards.page;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.welcome.Examples;

/** Where in the workspace new files go. */
public final class Places {
  private static final String FIRST_PROJECT = "jobs";

  private Places() {}

  /**
   * The selected folder, or that of the selected file; else a project of the user's own, which may
   * not exist yet.
   */
  public static IContainer proposed(IStructuredSelection selection) {
    return selection.stream()
        .flatMap(selected -> Adapters.of(selected, IResource.class).stream())
        .filter(Places::takesFiles)
        .map(resource -> resource instanceof IContainer folder ? folder : resource.getParent())
        .findFirst()
        .or(() -> projects().filter(project -> !Examples.areIn(project)).findFirst())
        .orElseGet(() -> WorkspaceFiles.root().getProject(FIRST_PROJECT));
  }

  static Stream<IProject> projects() {
    return Stream.of(WorkspaceFiles.root().getProjects()).filter(Places::takesFiles);
  }

  private static boolean takesFiles(IResource place) {
    return place.getProject() != null
        && place.isAccessible()
        && !WorkspaceFiles.isAmongOtherFiles(place.getFullPath());
  }

  /** Where the resource lies on disk, or will once its project is created. */
  public static Path pathOf(IResource resource) {
    return WorkspaceFiles.pathOf(resource)
        .orElseGet(
            () -> WorkspaceFiles.root().getLocation().append(resource.getFullPath()).toPath());
  }

  /** The project or folder at this place on disk. Neither need exist yet. */
  public static Optional<IContainer> folderAt(Path folder) {
    IWorkspaceRoot root = WorkspaceFiles.root();
    IPath location = IPath.fromPath(folder.normalize());
    IContainer known = root.getContainerForLocation(location);
    if (known != null || !root.getLocation().isPrefixOf(location)) {
      return Optional.ofNullable(known).filter(found -> found.getProject() != null);
    }
    IPath inside = location.makeRelativeTo(root.getLocation());
    return Optional.of(
        inside.segmentCount() == 1 ? root.getProject(inside.segment(0)) : root.getFolder(inside));
  }
}
