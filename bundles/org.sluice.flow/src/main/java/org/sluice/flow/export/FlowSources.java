package org.sluice.flow.export;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.SetSource;
import org.sluice.engine.source.Sources;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.edit.Task;
import org.sluice.flow.order.DataUse;
import org.sluice.flow.order.StandIns;
import org.sluice.flow.run.FlowPlan;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.lang.source.ScriptFiles;

/**
 * The files that make up a flow: itself, its scripts and SQL files, and the layouts and sets that
 * they name by relative paths. Data, keys and connections are not among them.
 */
final class FlowSources {
  private final SortedSet<Path> files = new TreeSet<>();
  private final StandIns standIns;

  private FlowSources(Map<String, String> variables) {
    this.standIns = new StandIns(variables);
  }

  /** Their absolute paths. */
  static SortedSet<Path> of(FlowPlan plan, Map<String, String> variables) {
    var sources = new FlowSources(variables);
    sources.add(plan.file());
    for (Task task : plan.tasks()) {
      task.file()
          .map(plan::resolve)
          .ifPresent(task instanceof Task.Script ? sources::addJob : sources::add);
    }
    return sources.files;
  }

  private void addJob(Path script) {
    add(script);
    Path folder = FlowPaths.folderOf(script);
    // Compiled as if from its own folder, the job's inclusions keep the spelling that they have.
    JobCompiler compiler =
        new JobCompiler(Mode.RUN).withFiles(file -> ScriptFiles.DISK.read(folder.resolve(file)));
    Compilation compilation = standIns.compile(compiler, requireNonNull(script.getFileName()));
    Job job =
        compilation
            .plan()
            .orElseThrow(
                () ->
                    new JobFailure(
                        script
                            + ": its layouts and sets are unknown without a value for "
                            + String.join(", ", StandIns.unsetIn(compilation))));
    var named = new ArrayList<Path>();
    compilation.symbols().inclusions().forEach(inclusion -> named.add(inclusion.file()));
    for (SetSource set : DataUse.setsOf(job)) {
      if (set instanceof SetSource.File(String name)) {
        named.add(Sources.resolve(Path.of(""), name));
      }
    }
    // A set that is not there is one that a step will write.
    named.stream()
        .filter(path -> !path.isAbsolute())
        .map(folder::resolve)
        .filter(Files::isRegularFile)
        .forEach(this::add);
  }

  private void add(Path file) {
    files.add(file.toAbsolutePath().normalize());
  }
}
