package org.sluice.lang.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.sluice.engine.eval.Ciphertexts;
import org.sluice.engine.eval.Effect;
import org.sluice.engine.function.Functions;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Kind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.leak.Exposure;
import org.sluice.lang.leak.PersonalMarks;
import org.sluice.lang.leak.Route;
import org.sluice.lang.structure.Section;
import org.sluice.lang.syntax.Statement;

/** The checks that need all of a job's fields: leaks, and what protection asks of the job. */
final class ProtectionChecks {
  private final Context context;

  private ProtectionChecks(Context context) {
    this.context = context;
  }

  /**
   * @param inputs with the marks that later sections put on their fields
   */
  record Findings(List<Input> inputs, Exposure exposure, List<Diagnostic> leaks) {}

  static Findings run(Context context, List<Input> inputs, Action action, boolean reportLeaks) {
    return new ProtectionChecks(context).run(inputs, action, reportLeaks);
  }

  /** Its author believes that some call uses a key, such as a hash that names none. */
  static void warnOfIdleKeyCheck(Context context, Job job) {
    Statement check = context.sections().job().first(StatementKind.KEY_CHECK);
    if (check == null || context.diagnostics().hasErrors()) {
      return;
    }
    if (job.expressions().stream().noneMatch(expr -> usesKey(expr, job.options().seed() != null))) {
      context.warning(check.at(), "the job uses no key, so /KEY_CHECK checks nothing");
    }
  }

  private static boolean usesKey(Expr expr, boolean seeded) {
    if (expr instanceof Expr.Call call) {
      Effect effect = Functions.effectOf(call);
      boolean takesKey = Functions.of(call).endsWithKey(call.arguments().size() + 1);
      if (effect == Effect.VARIES ? !seeded : takesKey && effect != Effect.HASHES_WITHOUT_KEY) {
        return true;
      }
    }
    return expr.operands().stream().anyMatch(operand -> usesKey(operand, seeded));
  }

  private Findings run(List<Input> inputs, Action action, boolean reportLeaks) {
    boolean seedIsSecret = !JobSettings.showsSeed(context);
    Map<Integer, Route> matched =
        PersonalKeys.mark(
            context,
            action,
            known ->
                new Exposure(
                    context.fields(),
                    context.leaks().marks(context.fields(), inputs),
                    known,
                    seedIsSecret));
    PersonalMarks marks = context.leaks().marks(context.fields(), inputs);
    var exposure = new Exposure(context.fields(), marks, matched, seedIsSecret);
    List<Diagnostic> leaks = context.leaks().find(exposure);
    if (reportLeaks) {
      leaks.forEach(context::report);
    }
    if (exposure.hasSensitiveFields()) {
      warnOfClearRejects();
    }
    checkCiphertexts();
    return new Findings(inputs.stream().map(marks::appliedTo).toList(), exposure, leaks);
  }

  private void warnOfClearRejects() {
    var all = new ArrayList<>(context.sections().inputs());
    all.addAll(context.sections().outputs());
    for (Section section : all) {
      for (Statement reject : section.all(StatementKind.REJECT)) {
        context.warning(
            reject.at(), "the reject file holds records as they were read, with clear values");
      }
    }
  }

  /** The copies of a field that is wrong need no errors of their own. */
  private void checkCiphertexts() {
    var ciphertexts = new Ciphertexts(context.fields(), Functions::effectOf);
    for (Field field : context.fields()) {
      boolean copiesType =
          field.inputs().stream()
              .allMatch(value -> value instanceof Expr.Ref && value.type().kind() != Kind.TEXT);
      if (!copiesType) {
        context.passes(
            () -> ciphertexts.checkStoredAs(field.type().kind(), field, "field " + field.name()));
      }
    }
  }
}
