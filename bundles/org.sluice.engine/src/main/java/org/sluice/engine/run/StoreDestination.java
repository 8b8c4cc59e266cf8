package org.sluice.engine.run;

import java.util.List;
import java.util.function.Consumer;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.pipeline.Delivery;
import org.sluice.engine.pipeline.Setup;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.store.RecordTarget;
import org.sluice.engine.store.WriteRequest;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Turnstile;

/** A destination that a store writes. */
final class StoreDestination implements Destination {
  private final Job job;
  private final List<Integer> indexes;
  private final RecordTarget target;
  private final Turnstile turnstile;

  /** The indexes are those of its sections among the job's outputs. */
  StoreDestination(
      StoreKind kind, List<Integer> indexes, Setup setup, WriteRequests requests, Targets targets) {
    this.job = setup.job();
    this.indexes = List.copyOf(indexes);

    List<WriteRequest> sections =
        indexes.stream().map(setup.job().outputs()::get).map(requests::of).toList();
    target = setup.resources().store(kind).write(sections, targets);
    turnstile = setup.reading().crew().turnstile();
  }

  @Override
  public Node<Texts> records(int output, Scope scope, Columns record) {
    return target.encoder(indexes.indexOf(output), scope);
  }

  @Override
  public Consumer<Ticket> wire(List<Delivery.Written> all) {
    var records = new Interleaving(job, indexes, all);
    return ticket -> {
      turnstile.enter(ticket);
      records.forEach(target::write);
      turnstile.leave(ticket);
    };
  }

  @Override
  public void finish() {
    target.finish();
  }
}
