package org.sluice.stores.sql.jdbc;

/** What a connection is opened for. */
public enum Access {
  /** It can change nothing, and creates no file. */
  READ,
  WRITE
}
