package org.sluice.engine.run;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.pipeline.Delivery;
import org.sluice.engine.plan.Rejects;
import org.sluice.engine.section.RejectSink;
import org.sluice.engine.work.Ticket;

/** Hands the batches of a job's first output to an inspector, and makes no lines of them. */
record InspectorDelivery(Inspector inspector) implements Delivery {
  @Override
  public Node<Texts> records(int output, Scope scope, Columns record) {
    return scope.frame().nulls();
  }

  @Override
  public Consumer<Ticket> wire(List<Written> outputs, Batch batch) {
    Written first = outputs.getFirst();
    Runnable step = inspector.wire(requireNonNull(first.section()), first.rows());
    return _ -> step.run();
  }

  @Override
  public RejectSink rejects(Rejects rejects) {
    throw new IllegalArgumentException("an inspected job has no reject file");
  }
}
