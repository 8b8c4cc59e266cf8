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

  /**
   * Marks the id of the types of a stored field's values, which only a store fills, or of a {@code
   * ROW} field's lots.
   */
  int TAGS = 1 << 30;

  static int tagsOf(int field) {
    return field | TAGS;
  }

  /** The field whose values or tags an id stands for. */
  static int fieldOf(int id) {
    return id < 0 ? id : id & ~TAGS;
  }

  /** The column of a field, by its id. It is refilled for each batch. */
  Texts column(int id);
}
