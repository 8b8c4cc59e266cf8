package org.sluice.design.rule;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.source.ByteSource;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.edit.Quoting;

/** The smallest job that applies a recipe: it reads one field, and writes it before and after. */
final class TrialJob {
  static final String SOURCE = "sample";

  private static final String FIELD = "VALUE";

  private TrialJob() {}

  /**
   * Compiles it.
   *
   * @param read the type of the field that the recipe reads
   * @param result that of the field that takes the recipe
   * @throws JobFailure with the compiler's objection to the recipe
   */
  static Job of(Recipe recipe, ValueType read, ValueType result) {
    String value = recipe.searching(Recipe.OWN_FIELD).spell(FIELD);
    String derived = recipe.isSet() ? "RESULT, " + type(result) + ", " + value : "RESULT=" + value;
    String point = read.decimalComma() ? "/DECIMAL_POINT=\",\"" : "";
    return compile(
        """
      /INFILE=%s %s
        /FIELD=(%s, POSITION=1, SEPARATOR=";", FRAME='"', %s)
      /REPORT
      /OUTFILE=stdout /PROCESS=CSV %s
        /FIELD=(%s)
        /FIELD=(%s)
      """
            .formatted(SOURCE, point, FIELD, type(read), point, FIELD, derived));
  }

  /** A job that lists the first keys of a lookup's table. */
  static Job ofKeys(TableLookup lookup, StoreKind store, int count) {
    return compile(
        "/INFILE=%s /PROCESS=%s /INCOLLECT=%s /FIELD=(%s, %s=%s) /REPORT"
            .formatted(
                Quoting.address(lookup.address()),
                store,
                count,
                FIELD,
                store == StoreKind.MONGODB ? "MDEF" : "ODEF",
                Quoting.string(lookup.lookupColumn())));
  }

  /** What the job reads. The values stay in memory, as they may be personal. */
  static ByteSource source(List<String> values) {
    byte[] lines =
        values.stream()
            .map(value -> '"' + value.replace("\"", "\"\"") + "\"\n")
            .collect(Collectors.joining())
            .getBytes(StandardCharsets.UTF_8);
    return new ByteSource(SOURCE, lines.length, () -> new ByteArrayInputStream(lines));
  }

  private static Job compile(String script) {
    Compilation compiled = new JobCompiler(Mode.RUN).compile(Path.of("rule.scl"), script);
    return compiled
        .plan()
        .orElseThrow(
            () ->
                new JobFailure(
                    compiled.diagnostics().stream()
                        .filter(Diagnostic::isError)
                        .findFirst()
                        .orElseThrow()
                        .message()));
  }

  private static String type(ValueType type) {
    DataType named = type.dataType().isDeclarable() ? type.dataType() : DataType.NUMERIC;
    String format = type.format();
    return "TYPE=" + named + (format == null ? "" : ", FORMAT=" + Quoting.string(format));
  }
}
