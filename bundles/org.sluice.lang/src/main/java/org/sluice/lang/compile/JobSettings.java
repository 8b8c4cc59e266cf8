package org.sluice.lang.compile;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import org.sluice.engine.plan.JobOptions;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.structure.Section;
import org.sluice.lang.structure.Values;
import org.sluice.lang.syntax.Script;

/** Reads the statements that concern the whole job. */
final class JobSettings {
  private JobSettings() {}

  static JobOptions options(Context context, List<Script> scripts) {
    Section job = context.sections().job();
    var settings = new Settings(context, job);
    Values values = context.values();

    String audit = settings.read(StatementKind.AUDIT, values::path);
    return new JobOptions(
        scripts.getFirst().source().file().toString(),
        audit == null ? "" : hash(scripts),
        settings.read(StatementKind.SEED, values::text),
        settings.read(StatementKind.STATISTICS, values::path),
        audit,
        (int) settings.whole(StatementKind.MONITOR, Integer.MAX_VALUE, 0),
        !job.has(StatementKind.WARNINGSOFF));
  }

  /** Only an audit shows the hash, and loading the digest would slow every other job's start. */
  private static String hash(List<Script> scripts) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      for (Script script : scripts) {
        digest.update(script.source().text().getBytes(StandardCharsets.UTF_8));
      }
      return HexFormat.of().formatHex(digest.digest());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java platform has SHA-256", e);
    }
  }
}
