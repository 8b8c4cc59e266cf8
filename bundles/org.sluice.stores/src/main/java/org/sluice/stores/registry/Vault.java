package org.sluice.stores.registry;

import org.sluice.engine.failure.JobFailure;

/** Passwords, encrypted, under the names of variables. Trouble is a {@link JobFailure}. */
public interface Vault {
  /** Needs no unlocking. */
  boolean holds(String variable);

  String get(String variable);

  void put(String variable, String password);

  /** Needs no unlocking. */
  void remove(String variable);
}
