package org.sluice.ui.tests.driver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Gives each test an empty project and a tidy window. A test fails if the platform logs an error,
 * and a failed test leaves a screenshot in {@code target/screenshots}.
 */
public final class Workbench implements BeforeEachCallback, AfterEachCallback {
  private static final List<IStatus> LOGGED_ERRORS = new CopyOnWriteArrayList<>();

  static {
    Platform.addLogListener(
        (status, _) -> {
          if (status.matches(IStatus.ERROR)) {
            LOGGED_ERRORS.add(status);
          }
        });
  }

  private final IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("jobs");

  public IFile write(String name, String text) throws CoreException {
    IFile file = project.getFile(name);
    file.write(text.getBytes(UTF_8), true, false, false, null);
    return file;
  }

  public Path path(String name) {
    return project.getLocation().toPath().resolve(name);
  }

  public String read(String name) throws IOException {
    return Files.readString(path(name));
  }

  public IProject project() {
    return project;
  }

  @Override
  public void beforeEach(ExtensionContext test) throws CoreException {
    Stopwatch.beginTest(test.getRequiredTestMethod().getName());
    closeEditors();
    project.create(null);
    project.open(null);
    Ui.run(() -> window().forceActive());
    Ui.await("the window to be active", () -> window().equals(Ui.display().getActiveShell()));
  }

  @Override
  public void afterEach(ExtensionContext test) throws CoreException {
    if (test.getExecutionException().isPresent() || !LOGGED_ERRORS.isEmpty()) {
      Screenshot.ofScreen(test.getRequiredTestMethod().getName());
    }
    closeDialogs();
    forgetRuns();
    closeEditors();
    project.delete(IResource.FORCE | IResource.ALWAYS_DELETE_PROJECT_CONTENT, null);

    List<IStatus> errors = List.copyOf(LOGGED_ERRORS);
    LOGGED_ERRORS.clear();
    assertEquals(List.of(), errors, "Errors in the platform's log");
  }

  private static Shell window() {
    return Ui.page().getWorkbenchWindow().getShell();
  }

  private static void closeEditors() {
    Ui.run(() -> Ui.page().closeAllEditors(false));
  }

  private static void closeDialogs() {
    for (Shell dialog :
        Ui.read(() -> Widgets.shells().filter(shell -> shell.getParent() != null).toList())) {
      Ui.run(
          () -> {
            if (!dialog.isDisposed()) {
              dialog.close();
            }
          });
    }
  }

  /** Ends them and removes their consoles, which could otherwise still come to the front. */
  public static void forgetRuns() throws CoreException {
    ILaunchManager runs = DebugPlugin.getDefault().getLaunchManager();
    for (ILaunch run : runs.getLaunches()) {
      run.terminate();
      Ui.await("the run to end", () -> !run.hasChildren() || run.isTerminated());
      runs.removeLaunch(run);
    }
    for (ILaunchConfiguration configuration : runs.getLaunchConfigurations()) {
      configuration.delete();
    }
  }
}
