package org.sluice.engine.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.pipeline.Delivery;
import org.sluice.engine.pipeline.Setup;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Rejects;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.sink.Sink;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.work.Ticket;

/** Delivers a job's records to its targets, and its bad ones to its reject files. */
final class TargetDelivery implements Delivery {
  private final List<Destination> destinations = new ArrayList<>();
  private final Map<Integer, Destination> byOutput = new HashMap<>();
  private final IdentityHashMap<Rejects, RejectFile> rejectFiles = new IdentityHashMap<>();
  private @Nullable WriteRequests requests;

  /** Opens every target, so that one that cannot be written shows before any work is done. */
  TargetDelivery(Setup setup, Targets targets) {
    Job job = setup.job();
    JobRun.requireAppendable(job);
    var layouts = new LinkedHashMap<Object, List<Integer>>();
    for (int i = 0; i < job.outputs().size(); i++) {
      Address address = job.outputs().get(i).address();
      Object identity =
          address instanceof Address.File file ? targets.identity(file.name()) : address;
      layouts.computeIfAbsent(identity, _ -> new ArrayList<>()).add(i);
    }
    for (List<Integer> indexes : layouts.values()) {
      destinations.add(open(indexes, setup, targets));
      indexes.forEach(index -> byOutput.put(index, destinations.getLast()));
    }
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
  public Node<Texts> records(int output, Scope scope, Columns record) {
    return requireNonNull(byOutput.get(output)).records(output, scope, record);
  }

  @Override
  public Consumer<Ticket> wire(List<Written> outputs, Batch batch) {
    List<Consumer<Ticket>> writers = destinations.stream().map(each -> each.wire(outputs)).toList();
    return ticket -> writers.forEach(writer -> writer.accept(ticket));
  }

  @Override
  public RejectFile rejects(Rejects rejects) {
    return requireNonNull(rejectFiles.get(rejects));
  }

  void finish() {
    destinations.forEach(Destination::finish);
  }

  void finishParts() {
    destinations.forEach(Destination::finishPart);
  }

  /** That of an output, by its index. */
  Destination destination(int output) {
    return requireNonNull(byOutput.get(output));
  }

  /** Only a job that writes to a store needs them. */
  private WriteRequests requests(Setup setup) {
    if (requests == null) {
      requests = new WriteRequests(setup);
    }
    return requests;
  }

  private Destination open(List<Integer> indexes, Setup setup, Targets targets) {
    List<Output> outputs = setup.job().outputs();
    StoreKind kind = outputs.get(indexes.getFirst()).store();
    for (int index : indexes) {
      Output output = outputs.get(index);
      if (output.store() != kind) {
        throw new PlanException(
            output.at(), "the layouts of " + output.path() + " must state the same /PROCESS");
      }
    }
    return kind == null
        ? new TextDestination(indexes, setup, targets)
        : new StoreDestination(kind, indexes, setup, requests(setup), targets);
  }
}
