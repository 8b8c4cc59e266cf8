package org.sluice.ui.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.model.LaunchConfigurationDelegate;
import org.sluice.ui.Installation;

/** Runs a job through the command line, in a process of its own that cannot starve the window. */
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

    List<String> command = new ArrayList<>();
    command.add(Installation.commandLine().toString());
    command.addAll(List.of("run", "--progress-lines"));
    command.addAll(configuration.options());
    // Messages name the script as it is given, so give it briefly.
    command.addAll(List.of("--", script.getFileName().toString()));
    try {
      Process process =
          new ProcessBuilder(command).directory(script.toFile().getParentFile()).start();
      launch.setAttribute(DebugPlugin.ATTR_CONSOLE_ENCODING, "UTF-8");
      JobProcess.watch(launch, process, script);
    } catch (IOException e) {
      throw new CoreException(Status.error("The job could not be started: " + e.getMessage(), e));
    }
  }
}
