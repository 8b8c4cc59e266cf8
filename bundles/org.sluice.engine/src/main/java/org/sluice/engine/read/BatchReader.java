package org.sluice.engine.read;

import org.sluice.engine.batch.Columns;
import org.sluice.engine.eval.Faults;
import org.sluice.engine.work.Ticket;

/** One thread's reader of an input section. It fills the columns that have been asked for. */
public interface BatchReader extends Columns {
  /** Takes the input's next piece, if there is one. One thread at a time calls this. */
  boolean take();

  /** Fills the batch from the piece that was taken, and returns the batch's own ticket. */
  Ticket read(Ticket ticket);

  /** The records of the batch that are bad as they stand. Their columns hold nothing. */
  Faults faults();
}
