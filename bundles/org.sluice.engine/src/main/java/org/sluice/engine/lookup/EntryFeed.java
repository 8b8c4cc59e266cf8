package org.sluice.engine.lookup;

import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;

/** A set's entries as they are read, a batch at a time. */
public interface EntryFeed extends AutoCloseable {
  EntryLayout layout();

  /** Reads the next batch, or says that there is none. */
  boolean next();

  /** The rows of the batch that are entries. */
  Rows rows();

  /** A column for each cell of the layout. */
  Texts[] cells();

  @Override
  void close();
}
