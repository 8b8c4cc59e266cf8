package org.sluice.engine.run;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.pipeline.Delivery;
import org.sluice.engine.pipeline.Setup;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.sink.Sink;
import org.sluice.engine.sink.SliceTargets;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.source.Volume;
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

  /** Takes a slice's records in the target's place, unless they are lines. */
  private final @Nullable Journal journal;

  /** The indexes are those of its sections among the job's outputs. */
  StoreDestination(
      StoreKind kind, List<Integer> indexes, Setup setup, WriteRequests requests, Targets targets) {
    this.job = setup.job();
    this.indexes = List.copyOf(indexes);

    List<WriteRequest> sections =
        indexes.stream().map(setup.job().outputs()::get).map(requests::of).toList();
    target = setup.resources().store(kind).write(sections, targets);
    turnstile = setup.reading().crew().turnstile();
    journal =
        targets instanceof SliceTargets parts && target.lines() == null
            ? new Journal(sections.getFirst().output().path(), parts)
            : null;
  }

  @Override
  public Node<Texts> records(int output, Scope scope, Columns record) {
    return target.encoder(indexes.indexOf(output), scope);
  }

  @Override
  public Consumer<Ticket> wire(List<Delivery.Written> all) {
    var records = new Interleaving(job, indexes, all);
    Journal kept = journal;
    Interleaving.Visitor writer =
        kept == null
            ? target::write
            : (layout, texts, row) ->
                kept.add(layout, texts.data(), texts.start(row), texts.length(row));
    return ticket -> {
      turnstile.enter(ticket);
      records.forEach(writer);
      turnstile.leave(ticket);
    };
  }

  @Override
  public void finish() {
    target.finish();
  }

  @Override
  public void finishPart() {
    if (journal == null) {
      target.finish();
    } else {
      journal.finish();
    }
  }

  @Override
  public void append(Volume volume, String part) {
    Sink lines = target.lines();
    if (lines == null) {
      Journal.replay(volume, part, (layout, record) -> target.write(layout, record, 0));
    } else {
      lines.append(volume, part);
    }
  }
}
