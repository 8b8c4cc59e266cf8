package org.sluice.ui.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.model.LaunchConfigurationDelegate;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.sluice.ui.Installation;
import org.sluice.ui.Tasks;
import org.sluice.ui.files.Editors;
import org.sluice.ui.files.WorkspaceFiles;

/**
 * Runs a job or a flow through the command line, in a process of its own that cannot starve the
 * window.
 */
public final class JobLauncher extends LaunchConfigurationDelegate {
  @Override
  public void launch(
      ILaunchConfiguration stored, String mode, ILaunch launch, IProgressMonitor monitor)
      throws CoreException {
    RunConfiguration configuration = RunConfiguration.read(stored);
    String missing = "There is no script " + configuration.script() + ".";
    Path script =
        configuration
            .scriptLocation()
            .orElseThrow(
                () ->
                    new CoreException(
                        Status.error(missing + " Choose one in Run Configurations.")));

    if (!(save(Set.of(script)) && prepareAndStart(stored, script, launch))) {
      monitor.setCanceled(true); // The platform then forgets the launch.
    }
  }

  private static boolean prepareAndStart(ILaunchConfiguration stored, Path script, ILaunch launch)
      throws CoreException {
    RunNeeds needs = RunNeeds.of(script);
    Optional<Map<String, String>> passwords = needs.passwords();
    List<String> options = new ArrayList<>(RunConfiguration.read(stored).options());
    options.addAll(SparkSettings.read(stored).options());
    String step = stored.getAttribute(RunConfiguration.FIRST_STEP, "");
    if (!step.isEmpty()) {
      options.add("--from=" + step);
    }
    return passwords.isPresent()
        && save(needs.files())
        && start(options, script, passwords.get(), launch);
  }

  /** A run reads from disk. Unsaved text in other files may be an experiment, and stays unsaved. */
  private static boolean save(Set<Path> scripts) {
    IResource[] files =
        scripts.stream()
            .flatMap(path -> WorkspaceFiles.find(path).stream())
            .toArray(IResource[]::new);
    return PlatformUI.getWorkbench().getDisplay().syncCall(() -> IDE.saveAllEditors(files, false));
  }

  /** Refuses a second run of a job, which would race the first for its targets. */
  private static synchronized boolean start(
      List<String> options, Path script, Map<String, String> passwords, ILaunch launch)
      throws CoreException {
    if (RunningJobs.isRunning(script)) {
      String message =
          script.getFileName() + " is already running. Wait for it, or choose Run > Stop.";
      Tasks.onUiThread(
          () ->
              MessageDialog.openInformation(
                  Editors.page().getWorkbenchWindow().getShell(), "Run", message));
      return false;
    }
    List<String> command = new ArrayList<>();
    command.add(Installation.commandLine().toString());
    command.addAll(List.of("run", "--progress-lines"));
    command.addAll(options);
    // Messages name the script as it is given, so give it briefly.
    command.addAll(List.of("--", script.getFileName().toString()));
    try {
      var builder = new ProcessBuilder(command).directory(script.toFile().getParentFile());
      builder.environment().putAll(passwords);
      Process process = builder.start();
      launch.setAttribute(DebugPlugin.ATTR_CONSOLE_ENCODING, "UTF-8");
      JobProcess.watch(launch, process, script);
      return true;
    } catch (IOException e) {
      throw new CoreException(Status.error("The job could not be started: " + e.getMessage(), e));
    }
  }
}
