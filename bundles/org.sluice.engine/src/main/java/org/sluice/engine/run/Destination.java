package org.sluice.engine.run;

import java.util.List;
import java.util.function.Consumer;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.pipeline.Delivery;
import org.sluice.engine.source.Volume;
import org.sluice.engine.work.Ticket;

/** A file, stream or table, and the output sections that write to it. */
interface Destination {
  /** One thread's column of the records of one of those sections, by its index in the job. */
  Node<Texts> records(int output, Scope scope, Columns record);

  /** Wires one thread, given the records of all the job's outputs. */
  Consumer<Ticket> wire(List<Delivery.Written> all);

  /** Writes what follows the last record. */
  void finish();

  /** Ends a slice's part, which is all that it writes of the target. */
  default void finishPart() {}

  /** Takes the records of such a part, after those so far. */
  void append(Volume volume, String part);
}
