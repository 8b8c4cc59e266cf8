package org.sluice.engine.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.pipeline.Delivery;
import org.sluice.engine.pipeline.Setup;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Rejects;
import org.sluice.engine.sink.Sink;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.work.Ticket;

/** Delivers a job's records to its targets, and its bad ones to its reject files. */
final class FileDelivery implements Delivery {
  private final List<TextTarget> textTargets = new ArrayList<>();
  private final IdentityHashMap<Rejects, RejectFile> rejectFiles = new IdentityHashMap<>();

  /** Opens every target, so that one that cannot be written shows before any work is done. */
  FileDelivery(Setup setup, Targets targets) {
    Job job = setup.job();
    var layouts = new LinkedHashMap<String, List<Integer>>();
    for (int i = 0; i < job.outputs().size(); i++) {
      layouts
          .computeIfAbsent(targets.identity(job.outputs().get(i).path()), _ -> new ArrayList<>())
          .add(i);
    }
    layouts.values().forEach(indexes -> textTargets.add(new TextTarget(indexes, setup, targets)));
    var sinks = new HashMap<String, Sink>();
    for (Rejects rejects : job.rejects()) {
      Sink sink =
          sinks.computeIfAbsent(
              targets.identity(rejects.path()),
              _ -> targets.open(rejects.path(), Targets.Mode.PRIVATE));
      rejectFiles.put(rejects, new RejectFile(rejects, sink, setup.reading().notes()));
    }
  }

  @Override
  public Consumer<Ticket> wire(List<Written> outputs, Batch batch) {
    List<Consumer<Ticket>> writers =
        textTargets.stream().map(target -> target.wire(outputs)).toList();
    return ticket -> writers.forEach(writer -> writer.accept(ticket));
  }

  @Override
  public RejectFile rejects(Rejects rejects) {
    return requireNonNull(rejectFiles.get(rejects));
  }

  void writeFooters() {
    textTargets.forEach(TextTarget::writeFooters);
  }
}
