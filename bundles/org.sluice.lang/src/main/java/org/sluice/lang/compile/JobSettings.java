package org.sluice.lang.compile;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.sluice.engine.plan.JobOptions;
import org.sluice.engine.plan.Secret;
import org.sluice.engine.secret.Primitives;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.lexer.Literals;
import org.sluice.lang.structure.Section;
import org.sluice.lang.structure.Values;
import org.sluice.lang.syntax.Script;
import org.sluice.lang.syntax.Statement;

/** Reads the statements that concern the whole job. */
final class JobSettings {
  private JobSettings() {}

  static JobOptions options(Context context, List<Script> scripts) {
    Section job = context.sections().job();
    var settings = new Settings(context, job);
    Values values = context.values();

    String audit = settings.read(StatementKind.AUDIT, values::path);
    String seed = settings.read(StatementKind.SEED, values::text);
    List<String> names = scripts.stream().map(each -> each.source().file().toString()).toList();
    return new JobOptions(
        names.getFirst(),
        names.subList(1, names.size()),
        audit == null ? "" : hash(scripts),
        seed == null ? null : new Secret(seed),
        keyChecks(context),
        settings.read(StatementKind.STATISTICS, values::path),
        audit,
        (int) settings.whole(StatementKind.MONITOR, Integer.MAX_VALUE, 0),
        !job.has(StatementKind.WARNINGSOFF));
  }

  /** Only an audit shows the hash, and loading the digest would slow every other job's start. */
  private static String hash(List<Script> scripts) {
    MessageDigest digest = Primitives.digest("SHA-256");
    for (Script script : scripts) {
      digest.update(script.source().text().getBytes(StandardCharsets.UTF_8));
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  /** Whether the script spells out its seed, and not only where that is kept. */
  static boolean showsSeed(Context context) {
    return context.sections().job().all(StatementKind.SEED).stream()
        .map(seed -> seed.value().head())
        .anyMatch(
            token ->
                Literals.variables(token).isEmpty()
                    && !new Secret(Literals.decode(token, _ -> "")).isReference());
  }

  private static List<String> keyChecks(Context context) {
    var fingerprints = new ArrayList<String>();
    for (Statement check : context.sections().job().all(StatementKind.KEY_CHECK)) {
      String text = context.values().text(check.value());
      if (text != null && text.matches("\\p{XDigit}{16}")) {
        fingerprints.add(text.toLowerCase(Locale.ROOT));
      } else if (text != null) {
        context.error(
            check.value().at(), "a fingerprint is 16 hex digits, as a run's summary shows it");
      }
    }
    return fingerprints;
  }
}
