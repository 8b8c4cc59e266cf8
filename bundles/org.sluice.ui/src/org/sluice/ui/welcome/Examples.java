package org.sluice.ui.welcome;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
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

  private static synchronized IProject install() throws CoreException, IOException {
    IProject project = WorkspaceFiles.openProject(PROJECT);
    copyMissing(Installation.examples(), project.getLocation().toPath());
    project.refreshLocal(IResource.DEPTH_INFINITE, null);
    return project;
  }

  /** Copies bytes alone, as the originals may be read-only. */
  private static void copyMissing(Path from, Path to) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path original : files.filter(Files::isRegularFile).toList()) {
        Path copy = to.resolve(from.relativize(original));
        if (!Files.exists(copy)) {
          Files.createDirectories(copy.getParent());
          Files.write(copy, Files.readAllBytes(original));
        }
      }
    }
  }
}
