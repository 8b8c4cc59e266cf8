package org.sluice.engine.secret;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Secret;
import org.sluice.engine.resource.Portable;
import org.sluice.engine.resource.Resources;

/** A run's {@code /SEED} or {@code --seed}. */
public final class Seeds {
  private Seeds() {}

  private record Resolved(Secret seed) implements Portable {}

  /**
   * 32 bytes for random draws: the same in each run with this seed, and unpredictable without one.
   * They tell nothing of the secret that variances take from the same seed.
   *
   * @throws JobFailure if the seed's variable or file is missing
   */
  public static byte[] forDraws(Resources run) {
    Secret seed = run.options().seed();
    return seed == null ? run.occasion().entropy() : hash("sluice draws:", seed, run);
  }

  /** The seed in the place of a key; null if there is none. */
  static @Nullable MasterKey asKey(Resources run) {
    Secret seed = run.options().seed();
    return seed == null ? null : new MasterKey(hash("sluice seed:", seed, run));
  }

  private static byte[] hash(String purpose, Secret seed, Resources run) {
    Resolved resolved =
        run.shared(
            Resolved.class,
            Resolved.class,
            () -> new Resolved(Secrets.resolve(seed, "the seed", run.surroundings())));
    return Primitives.digest("SHA-256")
        .digest((purpose + resolved.seed().spelling()).getBytes(UTF_8));
  }
}
