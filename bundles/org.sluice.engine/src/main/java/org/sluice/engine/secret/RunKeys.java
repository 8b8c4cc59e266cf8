package org.sluice.engine.secret;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Secret;
import org.sluice.engine.resource.Portable;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.resource.Surroundings;

/**
 * The keys of a run. Each is resolved once, held to {@code /KEY_CHECK}, and named in the summary.
 */
public final class RunKeys {
  private static final String ROLE = "the key";

  private RunKeys() {}

  private record Given(Secret key) implements Serializable {}

  private record UsersOwn(@Nullable MasterKey key) implements Portable {}

  /**
   * The key that a call names or, if it names none, the user's.
   *
   * @throws JobFailure if there is none, or it is not the one that the script expects
   */
  public static MasterKey of(@Nullable Secret key, Resources run) {
    MasterKey found = key != null ? given(key, run) : usersOwn(run);
    if (found == null) {
      throw new JobFailure(
          "the job needs a key, and there is none: make one with 'sluice key new', set "
              + UserKey.VARIABLE
              + ", or name a key in the call");
    }
    return found;
  }

  /**
   * The fingerprint of the user's key, for a script that is to pin it.
   *
   * @throws JobFailure if there is none
   */
  public static String fingerprintOfUser(Surroundings surroundings) {
    String variable = surroundings.variables().apply(UserKey.VARIABLE);
    UserKey file = UserKey.of(surroundings.variables());
    if (variable == null && !file.exists()) {
      throw new JobFailure(
          "masking needs a key, and there is none: make one with 'sluice key new', or set "
              + UserKey.VARIABLE);
    }
    return variable == null
        ? file.fingerprint()
        : resolve(new Secret(variable), ROLE + " of " + UserKey.VARIABLE, surroundings)
            .fingerprint();
  }

  /** What variances depend on: the seed, else the user's key; null if there is neither. */
  public static @Nullable MasterKey ofVariances(Resources run) {
    MasterKey seed = Seeds.asKey(run);
    if (seed != null) {
      return seed;
    }
    return run.options().keyChecks().isEmpty() ? usersOwn(run) : of(null, run);
  }

  /** A key that nobody can predict, and no other run has. */
  public static MasterKey ofThisRunAlone(Resources run) {
    return new MasterKey(run.occasion().entropy());
  }

  private static MasterKey given(Secret key, Resources run) {
    String origin = key.isReference() ? key.spelling() : "the script";
    return run.shared(
        new Given(key),
        MasterKey.class,
        () -> checked(resolve(key, ROLE, run.surroundings()), origin, run));
  }

  private static @Nullable MasterKey usersOwn(Resources run) {
    return run.shared(UsersOwn.class, UsersOwn.class, () -> new UsersOwn(readUsersOwn(run))).key();
  }

  private static @Nullable MasterKey readUsersOwn(Resources run) {
    String variable = run.surroundings().variables().apply(UserKey.VARIABLE);
    if (variable != null) {
      String role = ROLE + " of " + UserKey.VARIABLE;
      return checked(
          resolve(new Secret(variable), role, run.surroundings()), UserKey.VARIABLE, run);
    }
    UserKey file = UserKey.of(run.surroundings().variables());
    return file.exists()
        ? checked(file.read(run.surroundings().keys()), file.file().toString(), run)
        : null;
  }

  private static MasterKey resolve(Secret key, String role, Surroundings surroundings) {
    Secret resolved = Secrets.resolve(key, role, surroundings);
    return MasterKey.of(
        resolved, key.isReference() ? role + " in " + key.spelling() : role, surroundings.keys());
  }

  private static MasterKey checked(MasterKey key, String origin, Resources run) {
    String fingerprint = key.fingerprint();
    List<String> expected = run.options().keyChecks();
    if (!expected.isEmpty() && !expected.contains(fingerprint)) {
      throw new JobFailure(
          "the key from "
              + origin
              + " has the fingerprint "
              + fingerprint
              + ", but /KEY_CHECK expects "
              + String.join(" or ", expected));
    }
    run.remark("key fingerprint " + fingerprint + ", from " + origin);
    return key;
  }
}
