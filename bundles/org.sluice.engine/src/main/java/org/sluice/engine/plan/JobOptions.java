package org.sluice.engine.plan;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What the job statements say, and what an audit line says of the script.
 *
 * @param script the script's name
 * @param scriptHash SHA-256, in hex, of the script and its fragments before variables are expanded
 * @param seed {@code /SEED}, as the script spells it
 * @param monitor above 0, the run reports each phase as it starts
 * @param warnings false under {@code /WARNINGSOFF}
 */
public record JobOptions(
    String script,
    String scriptHash,
    @Nullable String seed,
    @Nullable String statisticsPath,
    @Nullable String auditPath,
    int monitor,
    boolean warnings)
    implements Serializable {}
