package org.sluice.engine.batch;

/**
 * Where a step gets its columns. Steps are wired from the outputs backwards, and only a column that
 * has been asked for is ever filled.
 */
@FunctionalInterface
public interface Columns {
  /** The id of the record's line, without its end, as a clean file would hold it. */
  int LINE = -1;

  /** The id of the record exactly as it was read, for a reject file. */
  int AS_READ = -2;

  /** The column of a field, by its id. It is refilled for each batch. */
  Texts column(int id);
}
