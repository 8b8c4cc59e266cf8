package org.sluice.lang.compile;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.Span;
import org.sluice.engine.plan.ValueType;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Diagnostics;
import org.sluice.lang.diagnostic.Fix;
import org.sluice.lang.structure.Sections;
import org.sluice.lang.structure.Values;
import org.sluice.lang.symbols.SymbolTable;

/** What the compilers of a job's sections share. */
final class Context {
  /** Advice looks through every field, and so many unknown names are not slips of the finger. */
  private static final int MOST_ADVISED = 100;

  /** Outputs without fields would otherwise multiply a wide record by their number. */
  private static final int MOST_IMPLIED_FIELDS = 200_000;

  private final Sections sections;
  private final Values values;
  private final SymbolTable symbols;
  private final Diagnostics diagnostics;
  private final List<Field> fields = new ArrayList<>();
  private final Map<Integer, FieldSpec> specs = new HashMap<>();
  private final LeakCheck leaks = new LeakCheck();
  private final Repetitions repetitions;
  private boolean anyAliasUnknown;
  private int advised;
  private int impliedFields;

  Context(Sections sections, Values values, SymbolTable symbols, Diagnostics diagnostics) {
    this.sections = sections;
    this.values = values;
    this.symbols = symbols;
    this.diagnostics = diagnostics;
    this.repetitions = new Repetitions(diagnostics);
  }

  Sections sections() {
    return sections;
  }

  Values values() {
    return values;
  }

  SymbolTable symbols() {
    return symbols;
  }

  Diagnostics diagnostics() {
    return diagnostics;
  }

  /** In the order of their ids, so each is after the fields that it uses. */
  List<Field> fields() {
    return Collections.unmodifiableList(fields);
  }

  Repetitions repetitions() {
    return repetitions;
  }

  LeakCheck leaks() {
    return leaks;
  }

  /** Notes that an error, or a variable that is not set, hides the alias of an input. */
  void markAliasUnknown() {
    anyAliasUnknown = true;
  }

  /** Whether a name that cannot be found may be defined by something that could not be read. */
  boolean mayBeHidden(String name) {
    return !sections.isComplete()
        || sections.inputs().isEmpty()
        || (anyAliasUnknown && name.contains("."));
  }

  /** Whether one more unknown name may get advice. */
  boolean takeAdviceTurn() {
    return ++advised <= MOST_ADVISED;
  }

  /** Whether an output without fields may lay out so many; the first that may not is reported. */
  boolean mayImplyFields(int count, Span output) {
    if (impliedFields > MOST_IMPLIED_FIELDS) {
      return false;
    }
    impliedFields += count;
    if (impliedFields > MOST_IMPLIED_FIELDS) {
      error(output, "together, the outputs without /FIELD exceed the limit of 200,000 fields");
    }
    return impliedFields <= MOST_IMPLIED_FIELDS;
  }

  /** Every field is made here, so that none escapes the leak check. */
  Field newField(String name, ValueType type, Source source, boolean personal, Span at) {
    var field = new Field(fields.size(), name, type, source, personal, at);
    fields.add(field);

    return field;
  }

  /** Notes the attributes from which an output without fields takes a field's outside name. */
  void noteSpec(Field field, FieldSpec spec) {
    specs.put(field.id(), spec);
  }

  /** Notes that a column goes by a field's name, unless an attribute names it. */
  void noteImpliedName(FieldSpec spec, String name, Storage storage) {

    List<AttributeKind> naming = storage.naming();
    if (spec.nameToken() != null && !naming.isEmpty() && naming.stream().noneMatch(spec::has)) {
      symbols.add(new SymbolTable.ImpliedName(spec.statement(), name, naming.getFirst()));
    }
  }

  void inheritSpec(Field heir, Field from) {
    FieldSpec spec = specOf(from);
    if (spec != null) {
      noteSpec(heir, spec);
    }
  }

  @Nullable FieldSpec specOf(Field field) {
    return specs.get(field.id());
  }

  Field field(Expr.Ref reference) {
    return fields.get(reference.field());
  }

  void error(Span at, String message, Fix... fixes) {
    diagnostics.error(at, message, fixes);
  }

  void warning(Span at, String message) {
    diagnostics.warning(at, message);
  }

  void report(Diagnostic diagnostic) {
    diagnostics.add(diagnostic);
  }

  /** Builds something through the engine, and reports it if the engine refuses. */
  <T> @Nullable T checked(Supplier<@Nullable T> build) {
    try {
      return build.get();
    } catch (PlanException e) {
      report(e);
      return null;
    }
  }

  /** Runs one of the engine's checks, and tells whether it passed. */
  boolean passes(Runnable check) {
    try {
      check.run();
      return true;
    } catch (PlanException e) {
      report(e);
      return false;
    }
  }

  private void report(PlanException refusal) {
    error(refusal.at(), requireNonNull(refusal.getMessage()));
  }
}
