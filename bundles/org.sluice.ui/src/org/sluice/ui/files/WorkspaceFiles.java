package org.sluice.ui.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;

/** Translates between the paths that scripts use and the workspace's files. */
public final class WorkspaceFiles {
  private static final String OTHER_FILES = "Other files";

  private WorkspaceFiles() {}

  public static IWorkspaceRoot root() {
    return ResourcesPlugin.getWorkspace().getRoot();
  }

  public static Optional<Path> pathOf(IResource resource) {
    return Optional.ofNullable(resource.getLocation()).map(IPath::toPath);
  }

  public static Optional<IFile> find(Path path) {
    return handles(path).filter(IFile::exists).findFirst();
  }

  private static Stream<IFile> handles(Path path) {
    return Arrays.stream(root().findFilesForLocationURI(path.normalize().toUri()));
  }

  /**
   * Returns the workspace's file at this path. One that lies outside every project is linked into
   * the project "Other files", so that it gets markers, renaming and runs like any other, and
   * nothing is written beside it.
   */
  public static IFile findOrLink(Path path) throws CoreException {
    if (!Files.isRegularFile(path)) {
      throw new CoreException(Status.error("There is no file " + path + "."));
    }
    Optional<IFile> inProject =
        handles(path).filter(file -> file.getProject().isOpen()).findFirst();
    if (inProject.isPresent()) {
      inProject.get().refreshLocal(IResource.DEPTH_ZERO, null);
      return inProject.get();
    }
    return link(path.normalize());
  }

  /** Whether this lies in the project that holds only links to files elsewhere. */
  public static boolean isAmongOtherFiles(IPath workspacePath) {
    return OTHER_FILES.equals(workspacePath.segment(0));
  }

  private static synchronized IFile link(Path path) throws CoreException {
    IContainer parent = openProject(OTHER_FILES);
    for (int i = 0; i < path.getNameCount() - 1; i++) {
      IFolder folder = parent.getFolder(IPath.fromPath(path.getName(i)));
      if (!folder.exists()) {
        folder.create(IResource.VIRTUAL, true, null);
      }
      parent = folder;
    }
    IFile file = parent.getFile(IPath.fromPath(path.getFileName()));
    file.createLink(path.toUri(), IResource.REPLACE, null);
    return file;
  }

  /** Opens the project, after creating it if there is none. */
  public static IProject openProject(String name) throws CoreException {
    IProject project = root().getProject(name);
    if (!project.exists()) {
      project.create(null);
    }
    project.open(null);
    return project;
  }

  /** Picks up, in the background, what other processes have changed. */
  public static void refresh() {
    Job.createSystem(
            "Refresh",
            (ICoreRunnable) monitor -> root().refreshLocal(IResource.DEPTH_INFINITE, monitor))
        .schedule();
  }

  /** The files of all open projects that have such a name. */
  public static List<IFile> named(Predicate<String> wanted) {
    List<IFile> files = new ArrayList<>();
    try {
      root()
          .accept(
              member -> {
                if (member.getType() == IResource.FILE && wanted.test(member.getName())) {
                  files.add((IFile) member.requestResource());
                }
                return true;
              },
              IResource.NONE);
    } catch (CoreException e) {
      ILog.get().warn("A project changed while its files were being listed.", e);
    }
    return files;
  }
}
