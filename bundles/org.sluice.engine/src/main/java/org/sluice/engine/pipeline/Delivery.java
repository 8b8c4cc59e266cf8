package org.sluice.engine.pipeline;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.plan.Rejects;
import org.sluice.engine.section.RejectSink;
import org.sluice.engine.section.Section;
import org.sluice.engine.work.Ticket;

/** Where a pipeline's results go: to the targets, or to the tables of a preview. */
public interface Delivery {
  /**
   * One output's records of a batch.
   *
   * @param lines as the bytes of the target
   * @param section null if the lines were made before the sort, and only they came through it
   */
  record Written(Texts lines, Rows rows, @Nullable Section section) {}

  /** One thread's column of an output's records, in the form in which they are delivered. */
  Node<Texts> records(int output, Scope scope, Columns record);

  /**
   * Wires one thread, and returns what it calls for each batch. The outputs are in script order.
   */
  Consumer<Ticket> wire(List<Written> outputs, Batch batch);

  /** Where a section's bad records go. */
  RejectSink rejects(Rejects rejects);
}
