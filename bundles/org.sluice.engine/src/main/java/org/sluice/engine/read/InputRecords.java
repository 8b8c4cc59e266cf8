package org.sluice.engine.read;

import java.util.List;
import org.sluice.engine.batch.Batch;

/** The records of one input section, which its threads take in turn. */
public interface InputRecords extends AutoCloseable {
  /** One thread's reader. */
  BatchReader reader(Batch batch);

  /** Whether anything is still unread. */
  boolean hasMore();

  /** Whether there is more than the sample that was read. */
  boolean wasCutShort();

  /** The records that {@code /INSKIP} and {@code /INSKIP_LAST} dropped. */
  long skipped();

  /** What was met that is allowed, but that the user may not know of. */
  List<String> remarks();

  @Override
  void close();
}
