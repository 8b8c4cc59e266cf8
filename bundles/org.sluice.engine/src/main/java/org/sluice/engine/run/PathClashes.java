package org.sluice.engine.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Span;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.source.ByteSource;

/** Refuses a job whose reject, statistics or audit file would overwrite its data or each other. */
final class PathClashes {
  private final Targets targets;
  private final Map<String, String> roles = new HashMap<>();

  private PathClashes(Targets targets) {
    this.targets = targets;
  }

  static void check(Job job, List<List<ByteSource>> sources, Targets targets) {
    var clashes = new PathClashes(targets);
    for (List<ByteSource> section : sources) {
      section.stream()
          .filter(source -> source.size() != ByteSource.STREAM)
          .forEach(source -> clashes.note(source.name(), "an input"));
    }
    job.outputs().forEach(output -> clashes.note(output.path(), "a target"));
    job.rejects().forEach(rejects -> clashes.claim(rejects.path(), "a reject file", rejects.at()));
    Span start = job.inputs().getFirst().at();
    clashes.claim(job.options().statisticsPath(), "the statistics file", start);
    clashes.claim(job.options().auditPath(), "the audit file", start);
  }

  private void note(String name, String role) {
    roles.put(targets.identity(name), role);
  }

  private void claim(@Nullable String name, String role, Span at) {
    if (name == null || targets.isStream(name)) {
      return;
    }
    String other = roles.put(targets.identity(name), role);
    if (other != null && !other.equals(role)) {
      throw new PlanException(at, name + " cannot be both " + role + " and " + other);
    }
  }
}
