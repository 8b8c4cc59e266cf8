package org.sluice.lang.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Field;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Diagnostics;
import org.sluice.lang.diagnostic.Fix;
import org.sluice.lang.diagnostic.Severity;
import org.sluice.lang.leak.Exposure;
import org.sluice.lang.leak.Route;

/**
 * Reports the personal values that the outputs would write. It judges when all are known, as a
 * later section may still mark a value that an earlier one writes.
 */
final class LeakCheck {
  private final Exposure exposure;
  private final List<Supplier<@Nullable Diagnostic>> verdicts = new ArrayList<>();

  LeakCheck(Exposure exposure) {
    this.exposure = exposure;
  }

  /** Adds a field that an output declares. */
  void addField(FieldSpec spec, Field field, boolean isCsv) {
    if (!spec.has(AttributeKind.CLEAR)) {
      verdicts.add(() -> judgeField(spec, field, isCsv));
    }
  }

  /** Adds the fields that an output without fields of its own writes. */
  void addWholeRecord(List<Field> fields, WholeRecord output) {
    verdicts.add(() -> judgeWholeRecord(fields, output));
  }

  void report(Diagnostics diagnostics) {
    for (Supplier<@Nullable Diagnostic> verdict : verdicts) {
      Diagnostic leak = verdict.get();
      if (leak != null) {
        diagnostics.add(leak);
      }
    }
  }

  private @Nullable Diagnostic judgeField(FieldSpec spec, Field field, boolean isCsv) {
    Route route = exposure.of(field);
    if (route == null) {
      return null;
    }
    List<Fix> fixes = LeakFixes.forField(spec, field, route, isCsv);
    String message = describe(route) + "; protect it, or mark " + field.name() + " CLEAR";
    return new Diagnostic(Severity.ERROR, spec.at(), message, fixes);
  }

  private @Nullable Diagnostic judgeWholeRecord(List<Field> fields, WholeRecord output) {
    for (Field field : fields) {
      Route route = exposure.of(field);
      if (route != null) {
        String cause = ", as " + output.phrase() + " writes the whole record";
        String message = describe(route) + cause + "; list the fields, and protect that one";
        return new Diagnostic(
            Severity.ERROR, output.at(), message, LeakFixes.forWholeRecord(output, exposure));
      }
    }
    return null;
  }

  private static String describe(Route route) {
    String way = route.steps().size() > 1 ? " (" + route + ")" : "";
    return "personal field " + route.origin() + " reaches the target unprotected" + way;
  }
}
