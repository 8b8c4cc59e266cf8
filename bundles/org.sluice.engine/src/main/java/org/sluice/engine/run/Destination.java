package org.sluice.engine.run;

import java.util.List;
import java.util.function.Consumer;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.pipeline.Delivery;
import org.sluice.engine.work.Ticket;

/** A file, stream or table, and the output sections that write to it. */
interface Destination {
  /** One thread's column of the records of one of those sections, by its index in the job. */
  Node<Texts> records(int output, Scope scope, Columns record);

  /** Wires one thread, given the records of all the job's outputs. */
  Consumer<Ticket> wire(List<Delivery.Written> all);

  /** Writes what follows the last record. */
  void finish();
}
