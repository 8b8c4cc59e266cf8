package org.sluice.engine.lookup;

import java.util.function.Consumer;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;

/**
 * The entries of one set, which all threads share. Those of one key have neighbouring indexes,
 * which count from 0 only in a set without keys.
 */
public interface Entries extends AutoCloseable {
  /** How many there are. Only a set that is used without keys is asked. */
  long size();

  /** For one thread. */
  Cursor cursor();

  @Override
  default void close() {}

  /** One thread's way to the entries. */
  interface Cursor {
    /**
     * Finds the entries of each row's key, and hands the rows over in one lot or several, each as
     * soon as it is found. Their indexes hold until the next call.
     */
    void find(Rows rows, Texts keys, Matches matches, Consumer<Rows> found);

    /** The result holds until the next call. */
    Entry entry(long index);

    /** Appends one of an entry's values, counted from 0, to a column. */
    default void copy(long index, int value, Texts out, int row) {
      entry(index).copy(value, out, row);
    }
  }
}
