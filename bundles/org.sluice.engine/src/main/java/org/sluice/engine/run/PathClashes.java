package org.sluice.engine.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.SetSource;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.Span;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.Location;
import org.sluice.engine.source.Sources;

/**
 * Refuses a job that would overwrite its own script, or whose reject, statistics or audit file
 * would overwrite its data or each other.
 */
final class PathClashes {
  private static final String INPUT = "an input";

  private static final String TARGET = "a target";
  private static final String SCRIPT = "a script of this job";

  private final Targets targets;
  private final Map<String, String> roles = new HashMap<>();

  private PathClashes(Targets targets) {
    this.targets = targets;
  }

  static void check(
      Job job, List<List<Location>> sources, Targets targets, Consumer<String> notes) {
    var clashes = new PathClashes(targets);
    for (List<Location> section : sources) {
      section.stream()
          .filter(source -> source.size() != ByteSource.STREAM)
          .forEach(source -> clashes.roles.put(targets.identity(source.name()), INPUT));
    }
    for (Field field : job.fields()) {
      if (field.source() instanceof Source.Derived(Expr.Draw draw, _, _)
          && draw.set() instanceof SetSource.File(String name)) {
        clashes.roles.putIfAbsent(targets.identity(name), "a set");
      }
    }
    scripts(job).forEach(script -> clashes.roles.put(targets.identity(script), SCRIPT));
    for (Output output : job.outputs()) {
      if (!(output.address() instanceof Address.Table)
          && clashes.replacesInput(output)
          && !isNamed(targets.identity(output.path()), job, targets)) {
        notes.accept(
            output.path() + ": this target is also read, as a wildcard of /INFILE matches it");
      }
    }
    job.rejects().forEach(rejects -> clashes.claim(rejects.path(), "a reject file", rejects.at()));
    Span start = job.inputs().getFirst().at();
    clashes.claim(job.options().statisticsPath(), "the statistics file", start);
    clashes.claim(job.options().auditPath(), "the audit file", start);
  }

  /** A target may replace the job's data, but never one of its scripts. */
  private boolean replacesInput(Output output) {
    String other = roles.put(targets.identity(output.path()), TARGET);
    if (SCRIPT.equals(other)) {
      throw clash(output.path(), TARGET, other, output.at());
    }
    return INPUT.equals(other);
  }

  /** Their names start at the working directory, and an editor's text may have no file. */
  private static Stream<String> scripts(Job job) {
    return Stream.concat(Stream.of(job.options().script()), job.options().fragments().stream())
        .map(Path::of)
        .filter(Files::isRegularFile)
        .map(file -> file.toAbsolutePath().toString());
  }

  private static boolean isNamed(String identity, Job job, Targets targets) {
    return job.inputs().stream()
        .flatMap(input -> input.addresses().stream())
        .filter(Address.File.class::isInstance)
        .map(Address::name)
        .anyMatch(path -> !Sources.hasWildcard(path) && targets.identity(path).equals(identity));
  }

  private void claim(@Nullable String name, String role, Span at) {
    if (name == null || targets.isStream(name)) {
      return;
    }
    String other = roles.put(targets.identity(name), role);
    if (other != null && !other.equals(role)) {
      throw clash(name, role, other, at);
    }
  }

  private static PlanException clash(String name, String role, String other, Span at) {
    return new PlanException(at, name + " cannot be both " + role + " and " + other);
  }
}
