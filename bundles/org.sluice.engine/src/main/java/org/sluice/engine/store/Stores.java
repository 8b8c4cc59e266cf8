package org.sluice.engine.store;

import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.resource.Resources;

/** The catalog of stores. It loads a store's libraries only when a job names it. */
public interface Stores {
  /** For a program that embeds the engine to work on text alone. */
  Stores NONE =
      (kind, _) -> {
        throw new JobFailure("/PROCESS=" + kind + " needs org.sluice.stores");
      };

  /** Is called once in a run for each kind that it uses. */
  Store open(StoreKind kind, Resources resources);

  /** Which kind of database a login leads to, for a table lookup, whose script does not say. */
  default StoreKind kindOf(Address.Login login, Resources resources) {
    return login.url() == null ? StoreKind.ODBC : StoreKind.MONGODB;
  }
}
