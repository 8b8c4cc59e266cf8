package org.sluice.engine.set;

import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.SetSource;
import org.sluice.engine.plan.Span;

/** The lines of a set, a batch at a time. */
interface SetLines extends AutoCloseable {
  /**
   * Puts the next lines that are entries in a column from row 0, and returns how many; 0 at the
   * end.
   */
  int next(Texts lines);

  /** Where a row of the last batch stands, for a message. */
  String place(int row);

  @Override
  default void close() {}

  /** The entries in a script, which all come in one batch. */
  static SetLines of(SetSource.Inline set, Span at) {
    return new SetLines() {
      private boolean given;

      @Override
      public int next(Texts lines) {
        int count = given ? 0 : set.entries().size();
        given = true;
        lines.reset(count);
        for (int row = 0; row < count; row++) {
          lines.put(row, set.entries().get(row));
        }
        return count;
      }

      @Override
      public String place(int row) {
        return at + ": entry " + (row + 1);
      }
    };
  }
}
