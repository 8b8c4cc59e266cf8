package org.sluice.ui.run;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.core.runtime.CoreException;
import org.sluice.flow.order.StandIns;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.ui.scripts.WorkspaceScripts;

/**
 * A job's current text, compiled with the variables of its runs.
 *
 * @param scripts the job and the files that it includes
 */
public record CompiledJob(Compilation compilation, Set<Path> scripts) {
  public static CompiledJob of(Path job) throws CoreException {
    return of(job, RunConfigurations.variablesOf(job));
  }

  /** With other variables, such as those of a flow's runs. */
  static CompiledJob of(Path job, Map<String, String> variables) {

    Set<Path> read = new HashSet<>();
    Compilation compilation =
        new JobCompiler(Mode.RUN)
            .withFiles(new WorkspaceScripts(read::add))
            .withVariables(variables)
            .compile(job);
    return new CompiledJob(compilation, Set.copyOf(read));
  }

  public List<String> unsetVariables() {
    return StandIns.unsetIn(compilation);
  }
}
