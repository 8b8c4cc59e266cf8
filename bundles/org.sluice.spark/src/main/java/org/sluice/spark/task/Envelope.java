package org.sluice.spark.task;

import java.io.Serializable;
import java.lang.ref.Cleaner;
import org.jspecify.annotations.Nullable;

/** The broadcast of a brief. Each executor opens it once, and its tasks share the workplace. */
final class Envelope implements Serializable {
  private static final Cleaner CLEANER = Cleaner.create();

  private final byte[] brief;
  private transient @Nullable Workplace workplace;

  Envelope(Brief brief) {
    this.brief = Wire.pack(brief);
  }

  synchronized Workplace open() {
    if (workplace == null) {
      workplace = new Workplace(Wire.unpack(brief, Brief.class));
      // An executor is not told that a run has ended; it only drops the broadcast.
      CLEANER.register(this, workplace::close);
    }
    return workplace;
  }

  /** Under a local master, this very object is the executor's. */
  synchronized void close() {
    if (workplace != null) {
      workplace.close();
    }
  }
}
