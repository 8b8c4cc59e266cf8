package org.sluice.engine.resource;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.sluice.engine.plan.Secret;

/**
 * The keys that passphrases were stretched to, which takes a moment each. Runs that belong
 * together, such as the jobs of a flow, share an instance, and the secrets go when that does.
 */
public final class StretchedKeys {
  private final Map<Secret, byte[]> keys = new ConcurrentHashMap<>();

  /** A passphrase's key, which is stretched only the first time. */
  public byte[] of(Secret passphrase, Supplier<byte[]> stretching) {
    return keys.computeIfAbsent(passphrase, _ -> stretching.get()).clone();
  }
}
