package org.sluice.ui.run;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.sluice.ui.Tasks;
import org.sluice.ui.files.WorkspaceFiles;

/** The stored launch configurations. A script gets one the first time that it needs it. */
public final class RunConfigurations {
  private RunConfigurations() {}

  public static void run(IFile script) {
    Tasks.run("Run " + script.getName(), _ -> findOrCreate(script), RunConfigurations::launch);
  }

  static void launch(ILaunchConfiguration configuration) {
    DebugUITools.launch(configuration, ILaunchManager.RUN_MODE);
  }

  /** The variables that a run of this script would be given. */
  public static Map<String, String> variablesOf(Path script) throws CoreException {
    Optional<ILaunchConfiguration> stored = find(script);
    return stored.isPresent() ? RunConfiguration.read(stored.get()).variables() : Map.of();
  }

  static synchronized ILaunchConfiguration findOrCreate(IFile script) throws CoreException {
    Optional<ILaunchConfiguration> stored = find(WorkspaceFiles.pathOf(script).orElseThrow());
    if (stored.isPresent()) {
      return stored.get();
    }
    String name = manager().generateLaunchConfigurationName(script.getName());
    ILaunchConfigurationWorkingCopy created = type().newInstance(null, name);
    RunConfiguration.of(script).write(created);
    return created.doSave();
  }

  private static Optional<ILaunchConfiguration> find(Path script) throws CoreException {
    for (ILaunchConfiguration stored : manager().getLaunchConfigurations(type())) {
      if (RunConfiguration.read(stored).scriptLocation().equals(Optional.of(script))) {
        return Optional.of(stored);
      }
    }
    return Optional.empty();
  }

  private static ILaunchConfigurationType type() {
    return manager().getLaunchConfigurationType(RunConfiguration.TYPE);
  }

  static ILaunchManager manager() {
    return DebugPlugin.getDefault().getLaunchManager();
  }
}
