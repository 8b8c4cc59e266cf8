package org.sluice.lang.compile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Inrec;
import org.sluice.engine.plan.Layout;
import org.sluice.lang.structure.Section;
import org.sluice.lang.symbols.Scope;
import org.sluice.lang.symbols.Symbol;

/** Compiles {@code /INREC}, whose fields replace those of the inputs. */
final class InrecCompiler {
  private final Scope working;
  private final Scope after = new Scope();
  private final CurrentRecord before;
  private final Inrec inrec;

  InrecCompiler(
      Context context, NamedConditions conditions, Section section, CurrentRecord before) {
    this.before = before;
    this.working = new Scope(before.scope());
    if (!LayoutCompiler.hasLayout(section) && context.sections().isComplete()) {
      context.error(section.head().at(), "/INREC needs at least one /FIELD");
    }
    var terms = new TermCompiler(context, conditions, working);
    Layout.Items layout =
        new LayoutCompiler(context, section, Storage.LINES, working, terms).compile(this::keep);
    this.inrec = new Inrec(layout, FilterCompiler.of(context, section, terms), section.head().at());
    context.symbols().add(section, working);
  }

  Inrec inrec() {
    return inrec;
  }

  CurrentRecord record() {
    return new CurrentRecord(after, inrec.layout().items(), List.of());
  }

  /** A copy keeps its symbol, so that renaming a field reaches its uses beyond this section. */
  private void keep(FieldSpec spec, @Nullable Field field) {
    Symbol source = working.find(spec.name());
    Symbol symbol =
        source != null
            ? source.standingFor(field)
            : new Symbol(Symbol.Kind.FIELD, spec.name(), List.of(), spec.statement(), field);
    after.define(symbol);
    if (!spec.name().equalsIgnoreCase(symbol.name())) {
      after.define(new Scope.Name(spec.name(), symbol));
    } else if (spec.isPlainName() && (before.inputs().size() == 1 || before.isJoined())) {
      for (CompiledInput input : before.inputs().reversed()) {
        if (!before.isJoined() || input.scope().find(symbol.name()) != null) {
          after.define(new Scope.Name(input.input().alias() + "." + symbol.name(), symbol));
          return;
        }
      }
    }
  }
}
