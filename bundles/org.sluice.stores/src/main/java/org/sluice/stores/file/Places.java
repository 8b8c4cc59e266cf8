package org.sluice.stores.file;

import org.sluice.engine.batch.Batch;

/** Tells apart the records that start on one line, as all do in a minified file. */
public final class Places {
  private long line;
  private long count;

  /** The place of the next record, which starts on that line. */
  public long next(long itsLine) {
    count = itsLine == line ? count + 1 : 1;
    line = itsLine;
    return Batch.place(line, count);
  }

  /** What a message about the present line ends with, if records have started on it. */
  public String after(long present) {
    return present == line ? " (after record " + count + " of the line)" : "";
  }
}
