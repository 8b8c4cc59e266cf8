package org.sluice.engine.plan;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the job statements say, and what an audit line says of the script.
 *
 * @param script the script's name
 * @param fragments the names of the files that it includes
 * @param scriptHash SHA-256, in hex, of the script and its fragments before variables are expanded
 * @param seed {@code /SEED}, or the {@code --seed} that overrides it
 * @param keyChecks the fingerprints of {@code /KEY_CHECK}, in lower case
 * @param monitor above 0, the run reports each phase as it starts
 * @param warnings false under {@code /WARNINGSOFF}
 */
public record JobOptions(
    String script,
    List<String> fragments,
    String scriptHash,
    @Nullable Secret seed,
    List<String> keyChecks,
    @Nullable String statisticsPath,
    @Nullable String auditPath,
    int monitor,
    boolean warnings)
    implements Serializable {
  public JobOptions {
    fragments = List.copyOf(fragments);
    keyChecks = List.copyOf(keyChecks);
  }

  public JobOptions withSeed(Secret other) {
    return new JobOptions(
        script,
        fragments,
        scriptHash,
        other,
        keyChecks,
        statisticsPath,
        auditPath,
        monitor,
        warnings);
  }
}
