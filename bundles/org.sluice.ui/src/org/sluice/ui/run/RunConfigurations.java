package org.sluice.ui.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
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

  private static void launch(ILaunchConfiguration configuration) {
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

  /** The scripts of the runs that the Console still holds, the latest first. */
  static Stream<IFile> recentScripts() {
    return recent().flatMap(stored -> scriptOf(stored).stream());
  }

  private static Optional<IFile> scriptOf(ILaunchConfiguration stored) {
    try {
      return RunConfiguration.read(stored).scriptFile();
    } catch (CoreException _) {
      return Optional.empty(); // It has been deleted since.
    }
  }

  private static Stream<ILaunchConfiguration> recent() {
    return List.of(manager().getLaunches()).reversed().stream()
        .flatMap(launch -> Stream.ofNullable(launch.getLaunchConfiguration()))
        .filter(ILaunchConfiguration::exists);
  }

  /** Of several configurations for one script, the one that ran last wins. */
  private static Optional<ILaunchConfiguration> find(Path script) throws CoreException {
    Stream<ILaunchConfiguration> all = Stream.of(manager().getLaunchConfigurations(type()));
    for (ILaunchConfiguration stored : Stream.concat(recent(), all).toList()) {
      if (RunConfiguration.read(stored).scriptLocation().equals(Optional.of(script))) {
        return Optional.of(stored);
      }
    }
    return Optional.empty();
  }

  private static ILaunchConfigurationType type() {
    return manager().getLaunchConfigurationType(RunConfiguration.TYPE);
  }

  private static ILaunchManager manager() {
    return DebugPlugin.getDefault().getLaunchManager();
  }
}
