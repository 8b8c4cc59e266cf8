package org.sluice.stores.sql.write;

import java.sql.SQLException;

/** Takes the encoded records of one section. One thread at a time uses it. */
interface Loader {
  void add(byte[] data, int start, int end) throws SQLException;

  /** Sends what is left, and returns the count of the rows that statements have matched. */
  long finish() throws SQLException;
}
