package org.sluice.flow.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sluice.flow.edit.Task;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.source.ScriptFiles;

/**
 * What is wrong with a flow and its scripts. Checking opens no data.
 *
 * @param problems errors of the flow itself, each starting with its name
 * @param scripts what the compiler made of each script
 */
public record FlowCheck(List<String> problems, SequencedMap<Path, Compilation> scripts) {
  public FlowCheck {
    problems = List.copyOf(problems);
    scripts = Collections.unmodifiableSequencedMap(new LinkedHashMap<>(scripts));
  }

  public static FlowCheck of(FlowPlan plan, JobCompiler compiler) {
    var problems = new ArrayList<>(plan.problems());
    var scripts = new LinkedHashMap<Path, Compilation>();
    for (Task task : plan.tasks()) {
      task.file()
          .map(plan::resolve)
          .ifPresent(
              file -> {
                if (task instanceof Task.Script) {
                  scripts.computeIfAbsent(file, compiler::compile);
                } else {
                  whyUnreadable(file).ifPresent(problems::add);
                }
              });
    }
    problems.replaceAll(problem -> plan.file() + ": error: " + problem);
    return new FlowCheck(problems, scripts);
  }

  public boolean hasErrors() {
    return !problems.isEmpty() || scripts.values().stream().anyMatch(Compilation::hasErrors);
  }

  /** The errors and warnings, a line for each. One in a file that jobs share comes once. */
  public List<String> messages() {
    return lines(_ -> true);
  }

  public List<String> errors() {
    return lines(Diagnostic::isError);
  }

  private List<String> lines(Predicate<Diagnostic> wanted) {
    Stream<Diagnostic> found =
        scripts.values().stream().flatMap(each -> each.diagnostics().stream());
    return Stream.concat(problems.stream(), found.filter(wanted).map(Diagnostic::render))
        .distinct()
        .toList();
  }

  private static Optional<String> whyUnreadable(Path file) {
    try {
      ScriptFiles.DISK.read(file);
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(ScriptFiles.explain(file, e));
    }
  }
}
