package org.sluice.engine.store;

import java.util.List;
import org.sluice.engine.sink.Targets;

/** One kind of store during one run. Any thread may read from it, also several at once. */
public interface Store extends AutoCloseable {
  /** Finds the columns, and fails if one is missing. No record need be read yet. */
  RecordSource read(ReadRequest request);

  /**
   * Opens one file, table or collection, and enlists whatever is to be committed.
   *
   * @param sections the outputs that name it, in script order
   */
  RecordTarget write(List<WriteRequest> sections, Targets targets);

  /** Is called when the targets are committed or discarded. */
  @Override
  default void close() {}
}
