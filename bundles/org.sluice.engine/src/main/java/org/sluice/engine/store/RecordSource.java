package org.sluice.engine.store;

import java.util.List;
import org.sluice.engine.plan.Input;
import org.sluice.engine.source.Excerpt;

/** One open file, table or collection. */
public interface RecordSource extends AutoCloseable {
  /** One thread's reader. All the readers of a source want the same columns. */
  Reader reader(RecordBatch batch);

  /** The type of a column of the request, by its index. */
  default ColumnType type(int column) {
    return ColumnType.VARYING;
  }

  /** Whether a request for ordered rows can be met, which in a table takes a primary key. */
  default boolean hasOrder() {
    return true;
  }

  /** Whether its readers fill {@link RecordBatch#asRead}; else a reject file gets the values. */
  default boolean keepsText() {
    return false;
  }

  /**
   * Whether it can be read on from any line that starts a record, as an {@link Excerpt}. Asked
   * after the first take.
   */
  default boolean hasLines() {
    return false;
  }

  /** Whether it has dropped a header, which {@code /INSKIP} counts. Asked after the first take. */
  default boolean hasHeader() {
    return false;
  }

  /** What the summary should say of it, once it is read. */
  default List<String> remarks() {
    return List.of();
  }

  /** The same, of rows that may be no records and that the input does not drop. */
  default List<String> strayRows(Input input) {
    return List.of();
  }

  /** May be called early, and while another thread is still waiting in {@link Reader#take}. */
  @Override
  void close();

  /** Fills a batch again and again. The more it leaves to {@link #fill}, the more runs at once. */
  interface Reader {
    /** Takes the next records, or says that none are left. One thread at a time is in here. */
    boolean take();

    /** Puts the records that were taken into the batch, if {@link #take} has not. */
    default void fill() {}
  }
}
