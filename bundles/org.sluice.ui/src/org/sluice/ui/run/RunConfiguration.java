package org.sluice.ui.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.sluice.ui.files.WorkspaceFiles;

/**
 * What a launch configuration says about a run. Empty text leaves a choice to the command line.
 *
 * @param script the job's path in the workspace, such as {@code /project/job.scl}
 */
record RunConfiguration(
    String script, SortedMap<String, String> variables, String memory, String threads) {
  static final String TYPE = "org.sluice.ui.job";

  /** The step at which a flow starts. It is set for one launch, and never stored. */
  static final String FIRST_STEP = "org.sluice.ui.firstStep";

  private static final String SCRIPT = "org.sluice.ui.script";
  private static final String VARIABLES = "org.sluice.ui.variables";
  private static final String MEMORY = "org.sluice.ui.memory";
  private static final String THREADS = "org.sluice.ui.threads";

  RunConfiguration {
    variables = Collections.unmodifiableSortedMap(new TreeMap<>(variables));
  }

  static RunConfiguration of(IFile script) {
    return new RunConfiguration(script.getFullPath().toString(), new TreeMap<>(), "", "");
  }

  static RunConfiguration read(ILaunchConfiguration stored) throws CoreException {
    return new RunConfiguration(
        stored.getAttribute(SCRIPT, ""),
        new TreeMap<>(stored.getAttribute(VARIABLES, Map.of())),
        stored.getAttribute(MEMORY, ""),
        stored.getAttribute(THREADS, ""));
  }

  void write(ILaunchConfigurationWorkingCopy stored) {
    stored.setAttribute(SCRIPT, script);
    stored.setAttribute(VARIABLES, variables);
    stored.setAttribute(MEMORY, memory);
    stored.setAttribute(THREADS, threads);
  }

  RunConfiguration withScript(String other) {
    return new RunConfiguration(other, variables, memory, threads);
  }

  RunConfiguration withBlanksFor(List<String> names) {
    SortedMap<String, String> all = new TreeMap<>(variables);
    names.forEach(name -> all.putIfAbsent(name, ""));
    return new RunConfiguration(script, all, memory, threads);
  }

  /** The variables that have been filled in. */
  Map<String, String> values() {
    Map<String, String> values = new TreeMap<>(variables);
    values.values().removeIf(String::isEmpty);
    return values;
  }

  Optional<IFile> scriptFile() {
    return WorkspaceFiles.root().findMember(script) instanceof IFile file
        ? Optional.of(file)
        : Optional.empty();
  }

  Optional<Path> scriptLocation() {
    return scriptFile().flatMap(WorkspaceFiles::pathOf);
  }

  /** The options of {@code sluice run}. */
  List<String> options() {
    List<String> options = new ArrayList<>();
    values().forEach((name, value) -> options.addAll(List.of("-D", name + "=" + value)));
    if (!memory.isEmpty()) {
      options.add("--memory=" + memory);
    }
    if (!threads.isEmpty()) {
      options.add("--threads=" + threads);
    }
    return options;
  }
}
