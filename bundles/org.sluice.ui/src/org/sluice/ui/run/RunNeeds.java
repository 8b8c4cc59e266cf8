package org.sluice.ui.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.flow.edit.Task;
import org.sluice.flow.file.ModelFileException;
import org.sluice.flow.run.FlowPlan;
import org.sluice.lang.source.FileKind;
import org.sluice.ui.connections.UserConnections;

/**
 * What a job or a flow needs from the workbench before it can run.
 *
 * @param files those that it will read from disk, and that editors may hold unsaved
 * @param logins for each folder, those of the scripts there
 */
record RunNeeds(
    Set<Path> files, List<String> unsetVariables, Map<Path, List<Address.Login>> logins) {
  static RunNeeds of(Path file) throws CoreException {
    var files = new HashSet<>(List.of(file));
    var logins = new HashMap<Path, List<Address.Login>>();
    List<Path> scripts = FileKind.isFlow(file) ? new ArrayList<>() : List.of(file);
    if (FileKind.isFlow(file)) {
      FlowPlan plan = planOf(file);
      logins.put(plan.folder(), new ArrayList<>(plan.logins()));
      for (Task task : plan.tasks()) {
        Optional<Path> named = task.file().map(path -> plan.resolve(path).normalize());
        named.ifPresent(task instanceof Task.Script ? scripts::add : files::add);
      }
    }
    var unset = new LinkedHashSet<String>();
    Map<String, String> variables = RunConfigurations.variablesOf(file);
    for (Path script : scripts) {
      CompiledJob compiled = CompiledJob.of(script, variables);
      files.addAll(compiled.scripts());
      unset.addAll(compiled.unsetVariables());
      compiled
          .compilation()
          .plan()
          .ifPresent(
              job ->
                  logins
                      .computeIfAbsent(script.getParent(), _ -> new ArrayList<>())
                      .addAll(job.logins()));
    }
    return new RunNeeds(files, List.copyOf(unset), logins);
  }

  /** What it needs from secure storage; empty if the user leaves that locked. */
  Optional<Map<String, String>> passwords() throws CoreException {
    var passwords = new HashMap<String, String>();
    try {
      for (Map.Entry<Path, List<Address.Login>> each : logins.entrySet()) {
        if (UserConnections.isLocked(each.getValue(), each.getKey()) && !UserConnections.unlock()) {
          return Optional.empty();
        }
        passwords.putAll(UserConnections.passwords(each.getValue(), each.getKey()));
      }
      return Optional.of(passwords);
    } catch (JobFailure failure) {
      throw new CoreException(Status.error(failure.getMessage(), failure));
    }
  }

  private static FlowPlan planOf(Path flow) throws CoreException {
    try {
      return FlowPlan.read(flow);
    } catch (ModelFileException refusal) {
      throw new CoreException(Status.error(refusal.getMessage(), refusal));
    }
  }
}
