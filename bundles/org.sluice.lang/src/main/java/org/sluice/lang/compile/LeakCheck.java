package org.sluice.lang.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Diagnostics;
import org.sluice.lang.diagnostic.Fix;
import org.sluice.lang.diagnostic.Severity;
import org.sluice.lang.diagnostic.TextEdit;
import org.sluice.lang.leak.Exposure;
import org.sluice.lang.leak.Route;
import org.sluice.lang.lexer.Literals;
import org.sluice.lang.lexer.Token;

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
  void addWholeRecord(List<Field> fields, Span at, String output) {
    verdicts.add(() -> judgeWholeRecord(fields, at, output));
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
    var fixes = new ArrayList<Fix>();
    Fix mask = mask(spec, field, route, isCsv);
    if (mask != null) {
      fixes.add(mask);
    }
    fixes.add(new Fix("Write " + field.name() + " in the clear", List.of(append(spec, "CLEAR"))));
    String message = describe(route) + "; protect it, or mark " + field.name() + " CLEAR";
    return new Diagnostic(Severity.ERROR, spec.at(), message, fixes);
  }

  private @Nullable Diagnostic judgeWholeRecord(List<Field> fields, Span at, String output) {
    for (Field field : fields) {
      Route route = exposure.of(field);
      if (route != null) {
        String cause = ", as " + output + " writes the whole record";
        return Diagnostic.error(
            at, describe(route) + cause + "; list the fields, and protect that one");
      }
    }
    return null;
  }

  private static String describe(Route route) {
    String way = route.steps().size() > 1 ? " (" + route + ")" : "";
    return "personal field " + route.origin() + " reaches the target unprotected" + way;
  }

  /** Null where masking would not compile, or would also change the input's use of a fragment. */
  private static @Nullable Fix mask(FieldSpec spec, Field field, Route route, boolean isCsv) {
    Expr.Ref use = route.lastUse();
    DataType declared = spec.declaredType();
    if (use == null
        || spec.has(AttributeKind.PERSONAL)
        || spec.looksNumeric()
        || (declared != null && declared.kind() != Kind.TEXT)) {
      return null;
    }
    Token keyword = spec.statement().keyword();
    if (!keyword.source().holds(use.at())) {
      return null;
    }
    int start = use.at().offset();
    String written = keyword.source().text().substring(start, start + use.at().length());
    String masked = "replace_chars(" + written + ")";
    String label = "Mask " + written + " with replace_chars";
    if (!spec.isPlainName()) {
      return field.type().kind() == Kind.TEXT && use.type().kind() == Kind.TEXT
          ? Fix.of(label, use.at(), masked)
          : null;
    }
    var edits = new ArrayList<TextEdit>();
    edits.add(new TextEdit(use.at(), "MASK_" + field.name() + "=" + masked));
    if (isCsv && !spec.has(AttributeKind.CDEF)) {
      edits.add(append(spec, "CDEF=" + Literals.quote(field.name())));
    }
    return new Fix(label, edits);
  }

  private static TextEdit append(FieldSpec spec, String attribute) {
    return new TextEdit(spec.statement().endOfItems(), ", " + attribute);
  }
}
