package org.sluice.flow.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.flow.JobStep;
import org.sluice.flow.order.DataUse;
import org.sluice.flow.order.Precedence;
import org.sluice.flow.order.StandIns;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.source.FileKind;

/**
 * Makes a flow of jobs, in which one that writes a file or table comes before one that reads it.
 */
public final class FlowMaker {
  private FlowMaker() {}

  /** Scripts have errors, or feed each other in a ring. The message has a line for each fault. */
  public static final class UnorderedException extends Exception {
    private static final long serialVersionUID = 1;

    private UnorderedException(List<String> faults) {
      super(String.join("\n", faults));
    }
  }

  /** A flow, to be saved under this path, that runs scripts in the order given. */
  public static Batch inOrder(Path flow, List<Path> scripts) {
    Batch batch = Flows.batch(FlowPaths.stem(flow));
    for (Path script : scripts) {
      Flows.append(batch.getFlowlets().getFirst(), Flows.job(FlowPaths.of(flow, script)));
    }
    return batch;
  }

  /**
   * Sorts scripts by what their jobs read and write. What that leaves open keeps its order, and a
   * script that is given twice counts once.
   */
  public static List<Path> order(List<Path> scripts, Map<String, String> variables)
      throws UnorderedException {
    SequencedMap<Path, DataUse> uses = usesOf(scripts, new StandIns(variables));
    var precedence = new Precedence<>(List.copyOf(uses.keySet()));
    uses.forEach(
        (writer, written) ->
            uses.forEach(
                (reader, read) -> {
                  if (!writer.equals(reader) && written.feeds(read)) {
                    precedence.require(writer, reader);
                  }
                }));
    List<Path> cycle = precedence.cycle();
    if (!cycle.isEmpty()) {
      throw new UnorderedException(
          List.of(
              "the jobs form a cycle, each writing what the next reads: "
                  + Precedence.spell(cycle, Path::toString)));
    }
    return precedence.sorted();
  }

  /** As {@link #order}, but files that cannot be sorted stay as they are. */
  public static List<Path> orderOrKeep(List<Path> files) {
    try {
      return files.size() > 1 && files.stream().allMatch(FileKind::isJob)
          ? order(files, Map.of())
          : files;
    } catch (UnorderedException _) {
      return files;
    }
  }

  /** Whether a flow holds no more than {@link #inOrder} would make of its scripts. */
  public static boolean isPlain(Batch batch, Path flow) {
    List<Path> scripts =
        Flows.all(batch, JobStep.class).stream()
            .map(job -> FlowPaths.resolve(flow, job.getScript()))
            .toList();
    Batch made = inOrder(flow, scripts);
    made.setVersion(batch.getVersion());
    return EcoreUtil.equals(made, batch);
  }

  private static SequencedMap<Path, DataUse> usesOf(List<Path> scripts, StandIns standIns)
      throws UnorderedException {
    var uses = new LinkedHashMap<Path, DataUse>();
    var seen = new HashSet<Path>();
    var errors = new ArrayList<String>();
    for (Path script : scripts) {
      if (seen.add(script.toAbsolutePath().normalize())) {
        Compilation compilation = standIns.compile(new JobCompiler(Mode.RUN), script);
        compilation
            .plan()
            .ifPresent(job -> uses.put(script, DataUse.of(job, FlowPaths.folderOf(script))));
        compilation.diagnostics().stream()
            .filter(Diagnostic::isError)
            .map(Diagnostic::render)
            .forEach(errors::add);
      }
    }
    if (!errors.isEmpty()) {
      throw new UnorderedException(errors);
    }
    return uses;
  }
}
