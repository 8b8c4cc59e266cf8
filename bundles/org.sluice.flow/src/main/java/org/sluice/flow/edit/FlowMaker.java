package org.sluice.flow.edit;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluice.engine.plan.Job;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.order.DataUse;
import org.sluice.flow.order.Precedence;

/**
 * Makes a flow of jobs, in which one that writes a file or table comes before one that reads it.
 */
public final class FlowMaker {
  private FlowMaker() {}

  /** The jobs feed each other in a ring. The message names them. */
  public static final class CycleException extends Exception {
    private static final long serialVersionUID = 1;

    private CycleException(List<Path> jobs) {
      super(
          Stream.concat(jobs.stream(), Stream.of(jobs.getFirst()))
              .map(Path::toString)
              .collect(
                  Collectors.joining(
                      " -> ", "the jobs form a cycle, each writing what the next reads: ", "")));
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

  /** Sorts scripts by what their jobs read and write. What that leaves open keeps its order. */
  public static List<Path> order(SequencedMap<Path, Job> jobs) throws CycleException {
    var uses = new LinkedHashMap<Path, DataUse>();
    jobs.forEach((script, job) -> uses.put(script, DataUse.of(job, FlowPaths.folderOf(script))));
    var precedence = new Precedence<>(List.copyOf(jobs.keySet()));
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
      throw new CycleException(cycle);
    }
    return precedence.sorted();
  }
}
