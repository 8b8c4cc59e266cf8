package org.sluice.ui.run;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.sluice.ui.Tasks;
import org.sluice.ui.files.Editors;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.scripts.FileChanges;

/** The stored launch configurations. A script gets one the first time that it needs it. */
public final class RunConfigurations {
  private RunConfigurations() {}

  /** Runs a job or a flow, or first asks for the variables that it lacks. */
  public static void run(IFile script) {
    runFrom(script, "");
  }

  /** The same, from the step of a flow that has this id. */
  public static void runFrom(IFile flow, String step) {
    prepare(
        flow,
        prepared -> {
          if (prepared.complete()) {
            launch(prepared.configuration(), step);
          } else {
            edit(flow, prepared);
          }
        });
  }

  private static void launch(ILaunchConfiguration stored, String step) {
    try {
      ILaunchConfigurationWorkingCopy once = stored.getWorkingCopy();
      once.setAttribute(RunConfiguration.FIRST_STEP, step);
      DebugUITools.launch(step.isEmpty() ? stored : once, ILaunchManager.RUN_MODE);
    } catch (CoreException e) {
      Tasks.showFailure("Run", e);
    }
  }

  /** Lets configurations follow resources that have moved, each from a path in the workspace. */
  public static void follow(Map<IResource, IPath> moved) throws CoreException {
    for (ILaunchConfiguration stored : manager().getLaunchConfigurations(type())) {
      RunConfiguration configuration = RunConfiguration.read(stored);
      IPath before = IPath.forPosix(configuration.script());
      for (Map.Entry<IResource, IPath> move : moved.entrySet()) {
        if (move.getValue().isPrefixOf(before)) {
          IPath after = move.getKey().getFullPath().append(before.makeRelativeTo(move.getValue()));
          ILaunchConfigurationWorkingCopy copy = stored.getWorkingCopy();
          configuration.withScript(after.toString()).write(copy);
          copy.doSave();
        }
      }
    }
  }

  static void configure(IFile script) {
    prepare(script, prepared -> edit(script, prepared));
  }

  private record Prepared(ILaunchConfiguration configuration, boolean complete) {}

  /** Lists each variable that the job lacks in its configuration, for the user to fill in. */
  private static void prepare(IFile script, Consumer<Prepared> then) {
    Tasks.run(
        "Prepare " + script.getName(),
        _ -> {
          ILaunchConfiguration stored = findOrCreate(script);
          List<String> unset =
              RunNeeds.of(WorkspaceFiles.pathOf(script).orElseThrow()).unsetVariables();
          if (!unset.isEmpty()) {
            ILaunchConfigurationWorkingCopy copy = stored.getWorkingCopy();
            RunConfiguration.read(stored).withBlanksFor(unset).write(copy);
            stored = copy.doSave();
          }
          return new Prepared(stored, unset.isEmpty());
        },
        then);
  }

  private static void edit(IFile script, Prepared prepared) {
    openDialog(new StructuredSelection(prepared.configuration()));
    // Other variables change what the script means, and so its preview.
    WorkspaceFiles.pathOf(script).ifPresent(FileChanges::announce);
  }

  static void openDialog(IStructuredSelection selected) {
    DebugUITools.openLaunchConfigurationDialogOnGroup(
        Editors.page().getWorkbenchWindow().getShell(),
        selected,
        IDebugUIConstants.ID_RUN_LAUNCH_GROUP);
  }

  /** The variables that a run of this script would be given. */
  public static Map<String, String> variablesOf(Path script) throws CoreException {
    Optional<ILaunchConfiguration> stored = find(script);
    return stored.isPresent() ? RunConfiguration.read(stored.get()).values() : Map.of();
  }

  private static synchronized ILaunchConfiguration findOrCreate(IFile script) throws CoreException {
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
        .map(
            launched ->
                launched instanceof ILaunchConfigurationWorkingCopy once
                    ? requireNonNullElse(once.getOriginal(), launched)
                    : launched)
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
