package org.sluice.ui.welcome;

import java.util.function.Consumer;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.sluice.ui.Installation;
import org.sluice.ui.Tasks;
import org.sluice.ui.files.Editors;
import org.sluice.ui.files.WorkspaceFiles;

/** The example project: a copy of Sluice's own, so that users may change and run it freely. */
public final class Examples {
  private static final String PROJECT = "examples";
  private static final String FIRST_JOB = "patients/PatientInfoProtect.scl";
  private static final String OFFERED = "examplesOffered";

  private Examples() {}

  public static boolean areIn(IProject project) {
    return project.getName().equals(PROJECT);
  }

  /** Adds the project once, so that it stays away after it is deleted. */
  public static void addOnFirstStart() {
    IEclipsePreferences preferences = InstanceScope.INSTANCE.getNode("org.sluice.ui");
    if (!preferences.getBoolean(OFFERED, false)) {
      preferences.putBoolean(OFFERED, true);
      withFirstJob(_ -> {});
    }
  }

  /** Opens the first job in an editor, then passes it on. */
  static void open(Consumer<IFile> then) {
    withFirstJob(
        job -> {
          WorkspaceFiles.pathOf(job).ifPresent(Editors::open);
          then.accept(job);
        });
  }

  private static void withFirstJob(Consumer<IFile> then) {
    Tasks.run(
        "Open the examples",
        _ -> install().getFile(FIRST_JOB),
        job -> {
          BasicNewResourceWizard.selectAndReveal(job, Editors.page().getWorkbenchWindow());
          then.accept(job);
        });
  }

  private static synchronized IProject install() throws CoreException {
    IFileStore originals = EFS.getStore(Installation.examples().toUri());
    IProject project = WorkspaceFiles.openProject(PROJECT);
    copyMissing(originals, EFS.getStore(project.getLocationURI()));
    project.refreshLocal(IResource.DEPTH_INFINITE, null);
    return project;
  }

  private static void copyMissing(IFileStore from, IFileStore to) throws CoreException {
    if (!to.fetchInfo().exists()) {
      from.copy(to, EFS.NONE, null);
      return;
    }
    for (IFileStore child : from.childStores(EFS.NONE, null)) {
      copyMissing(child, to.getChild(child.getName()));
    }
  }
}
