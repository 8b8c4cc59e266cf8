package org.sluice.stores.sql.read;

import java.sql.SQLException;

/** Rows that a thread fetches in its turn, and then spells side by side with other threads. */
interface Portion {
  void clear();

  /** Adds the next row and returns its size, or returns -1 at the end of the result. */
  long fetch() throws SQLException;

  /** Hands on the next value, row by row, unless it is NULL. */
  void putNext(CellDecoder decoder, int row);
}
