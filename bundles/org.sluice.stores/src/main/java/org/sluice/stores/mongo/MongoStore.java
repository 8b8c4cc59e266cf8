package org.sluice.stores.mongo;

import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.store.Store;

/** Refuses its format, which this version lacks. */
public final class MongoStore {
  private MongoStore() {}

  public static Store open(Resources resources) {
    throw new JobFailure("this format is not available in this version");
  }
}
