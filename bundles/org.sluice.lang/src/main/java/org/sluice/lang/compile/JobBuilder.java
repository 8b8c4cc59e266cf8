package org.sluice.lang.compile;

import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Inrec;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Output;
import org.sluice.lang.diagnostic.Diagnostics;
import org.sluice.lang.structure.Section;
import org.sluice.lang.structure.Sections;
import org.sluice.lang.structure.Values;
import org.sluice.lang.symbols.Scope;
import org.sluice.lang.symbols.SymbolTable;
import org.sluice.lang.syntax.Script;

/** Compiles the sections of a job in order, each seeing the record that the last one left. */
public final class JobBuilder {
  private final Context context;
  private final Sections sections;
  private final NamedConditions conditions;

  private JobBuilder(Context context) {
    this.context = context;
    this.sections = context.sections();
    this.conditions = new NamedConditions(context);
  }

  /**
   * Fills the symbol table, and returns a sketch whose plan is whole only if nothing was reported.
   *
   * @param scripts the job, then the files that it includes
   */
  public static Sketch build(
      Sections sections,
      List<Script> scripts,
      Values values,
      SymbolTable symbols,
      Diagnostics diagnostics,
      boolean reportLeaks) {
    return new JobBuilder(new Context(sections, values, symbols, diagnostics))
        .build(scripts, reportLeaks);
  }

  private Sketch build(List<Script> scripts, boolean reportLeaks) {

    var inputs = new ArrayList<CompiledInput>();
    for (Section section : sections.inputs()) {
      inputs.add(new InputCompiler(context, conditions, section).compile());
    }
    JoinCompiler join = JoinCompiler.of(context, inputs);
    var gathering = new Gathering(context, join == null ? inputs : List.of());
    CurrentRecord record = join == null ? gathering.record() : join.record();
    Scope inputFields = record.scope();

    Inrec inrec = null;
    Section recordSection = sections.record();
    if (recordSection != null) {
      var compiler = new InrecCompiler(context, conditions, recordSection, record);
      inrec = compiler.inrec();
      record = compiler.record();
    }

    Action action =
        join == null
            ? new ActionCompiler(context, conditions, record.scope()).compile()
            : join.compile(conditions);

    var derived = new Scope();
    var outputs = new ArrayList<Output>();
    for (Section section : sections.outputs()) {
      outputs.add(new OutputCompiler(context, conditions, section, record, derived).compile());
    }
    if (outputs.isEmpty() && !inputs.isEmpty() && !(action instanceof Action.Check)) {
      outputs.add(OutputCompiler.standardOutput(context, record, sections.inputs().getFirst()));
    }

    BreakChecks.warn(context, action, outputs);
    var everyField = new Scope(record.scope(), inputFields, derived);
    conditions.checkUnused(everyField);
    context.symbols().add(sections.start(), everyField);
    ProtectionChecks.Findings found =
        ProtectionChecks.run(
            context, inputs.stream().map(CompiledInput::input).toList(), action, reportLeaks);
    var job =
        new Job(
            JobSettings.options(context, scripts),
            found.inputs(),
            gathering.fields(),
            inrec,
            action,
            outputs);
    ProtectionChecks.warnOfIdleKeyCheck(context, job);
    return new Sketch(sections, job, record.columns(), found.exposure(), found.leaks());
  }
}
