package org.sluice.ui.diagram.flow;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.mapping.Mappings;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.flow.JobStep;
import org.sluice.flow.model.mapping.Mapping;
import org.sluice.ui.scripts.WorkspaceScripts;

/**
 * Keeps the mappings of a flow's scripts, so that an edit of the flow compiles nothing. Threads may
 * share it.
 */
final class ScriptMappings {
  private final Map<Path, Entry> entries = new ConcurrentHashMap<>();

  /** A script, what it has read so far, and its mapping once that is done. */
  private static final class Entry {
    private final Set<Path> read = ConcurrentHashMap.newKeySet();
    private @Nullable Mapping mapping;

    synchronized Mapping mappingOf(Path script) {
      if (mapping == null) {
        mapping = new Mappings(new WorkspaceScripts(read::add), Map.of()).of(script);
      }
      return mapping;
    }
  }

  Mapping of(Path script) {
    return entries.computeIfAbsent(script.normalize(), _ -> new Entry()).mappingOf(script);
  }

  /** Compiles a flow's scripts ahead, while the window is still busy with opening its editor. */
  void prepare(Batch batch, Path flow) {
    Flows.all(batch, JobStep.class).stream()
        .map(job -> FlowPaths.resolve(flow, job.getScript()))
        .filter(Files::isRegularFile)
        .toList()
        .parallelStream()
        .forEach(this::of);
  }

  /** Drops what was made from a file that has changed, and says whether there was any. */
  boolean forget(Path changed) {
    return entries.values().removeIf(entry -> entry.read.contains(changed));
  }
}
