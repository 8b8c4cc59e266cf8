package org.sluice.engine.store;

import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.sink.Sink;

/**
 * One file, table or collection that a run writes. Threads encode records side by side, perhaps
 * before a sort, and hand them over in order. Sections are numbered from 0 within the target.
 */
public interface RecordTarget {
  /**
   * One thread's column of records, as any bytes that {@link #write} understands. A value that the
   * target cannot hold is a {@link BadValue} here, so that its record can be rejected.
   */
  Node<Texts> encoder(int section, Scope scope);

  /** Takes an encoded record. One thread at a time is in here. */
  void write(int section, Texts records, int row);

  /** Is called after the last record, and before anything is prepared for its commit. */
  void finish();

  /** Its file if that is only its records, end to end, so that slices can write parts of it. */
  default @Nullable Sink lines() {
    return null;
  }
}
