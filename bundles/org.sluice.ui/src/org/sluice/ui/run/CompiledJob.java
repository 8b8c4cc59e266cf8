package org.sluice.ui.run;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.CoreException;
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
  private static final Pattern UNSET = Pattern.compile("variable (\\w+) is not set");

  public static CompiledJob of(Path job) throws CoreException {
    Set<Path> read = new HashSet<>();
    Compilation compilation =
        new JobCompiler(Mode.RUN)
            .withFiles(new WorkspaceScripts(read::add))
            .withVariables(RunConfigurations.variablesOf(job))
            .compile(job);
    return new CompiledJob(compilation, Set.copyOf(read));
  }

  public List<String> unsetVariables() {
    return compilation.diagnostics().stream()
        .map(diagnostic -> UNSET.matcher(diagnostic.message()))
        .filter(Matcher::lookingAt)
        .map(match -> match.group(1))
        .distinct()
        .toList();
  }
}
