package org.sluice.engine.plan;

/** The ways to keep records other than as lines of text. */
public enum StoreKind {
  JSON,
  XML,
  XLSX,
  XLS,
  ODBC,
  MONGODB,
  /** Records without stored values, as many as are asked for. */
  RANDOM;

  /** Whether its addresses are tables or collections. */
  public boolean isDatabase() {
    return this == ODBC || this == MONGODB;
  }

  public boolean isSpreadsheet() {
    return this == XLSX || this == XLS;
  }
}
