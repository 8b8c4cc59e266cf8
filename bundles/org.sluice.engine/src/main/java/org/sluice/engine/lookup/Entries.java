package org.sluice.engine.lookup;

import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;

/** The entries of one set, which all threads share. Those of one key have neighbouring indexes. */
public interface Entries extends AutoCloseable {
  /** How many there are. Only a set that is used without keys is asked. */
  long size();

  /** For one thread. */
  Cursor cursor();

  @Override
  default void close() {}

  /** One thread's way to the entries. */
  interface Cursor {
    /** Finds the entries of each row's key. Their indexes hold until the next call. */
    void find(Rows rows, Texts keys, Matches matches);

    /** The result holds until the next call. */
    Entry entry(long index);
  }
}
