package org.sluice.lang.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Placement;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.structure.Section;
import org.sluice.lang.symbols.Scope;
import org.sluice.lang.symbols.Symbol;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/** Compiles the {@code /FIELD} and {@code /DATA} statements of {@code /INREC} or of an output. */
final class LayoutCompiler {
  private final Context context;
  private final Section section;
  private final Storage storage;
  private final Scope scope;
  private final TermCompiler terms;
  private final DerivedFields derived;
  private final List<FieldSpec> specs;
  private final String csvSeparator;
  private final Map<FieldSpec, Symbol> ahead = new HashMap<>();
  private int lastPosition;

  /** What the section does with each of its fields, which is null if it has an error. */
  @FunctionalInterface
  interface FieldListener {
    void compiled(FieldSpec spec, @Nullable Field field);
  }

  /**
   * @param scope in which the section's derived fields are defined
   */
  LayoutCompiler(
      Context context, Section section, Storage storage, Scope scope, TermCompiler terms) {
    this.context = context;
    this.section = section;
    this.storage = storage;
    this.scope = scope;
    this.terms = terms;
    this.derived = new DerivedFields(context, terms, storage.decimalComma());
    this.specs = FieldSpec.of(context, section);
    this.csvSeparator =
        specs.stream().map(FieldSpec::separator).filter(s -> !s.isEmpty()).findFirst().orElse(",");
  }

  /** Whether the section has any such statement, sound or not. */
  static boolean hasLayout(Section section) {
    return section.has(StatementKind.FIELD) || section.has(StatementKind.DATA);
  }

  Layout.Items compile(FieldListener listener) {
    return compile(listener, null);
  }

  /** The same for an output, whose fields and aggregates may use each other. */
  Layout.Items compile(FieldListener listener, @Nullable AggregateCompiler aggregates) {
    var items = new ArrayList<Item>();
    Iterator<FieldSpec> fields = specs.iterator();
    for (Statement statement : section.statements()) {
      if (aggregates != null
          && (statement.is(StatementKind.FIELD) || statement.is(StatementKind.DATA))
          && aggregates.areDueAt(statement)) {
        defineAhead(aggregates);
        aggregates.compile(specs);
      }
      Item item = null;
      if (statement.is(StatementKind.FIELD)) {
        item = field(fields.next(), listener);

      } else if (statement.is(StatementKind.DATA)) {
        item = data(statement.value());
      }
      if (item != null) {
        items.add(item);
      }
    }
    if (aggregates != null) {
      aggregates.compile(specs);
    }
    return new Layout.Items(items);
  }

  private @Nullable Item field(FieldSpec spec, FieldListener listener) {
    Field field;
    if (spec.isPlainName()) {
      field = derived.copy(spec);
    } else {
      Symbol symbol = ahead.containsKey(spec) ? ahead.get(spec) : derived.define(spec);
      scope.define(symbol);
      field = symbol.field();
    }
    listener.compiled(spec, field);
    Placement placement = placement(spec);
    if (field == null) {
      return null;
    }
    context.noteSpec(field, spec);
    return new Item.Placed(field, placement, storage.outsideName(spec, field.name()));
  }

  /**
   * Compiles the later fields that aggregates use now, with the later ones that they use in turn.
   */
  private void defineAhead(AggregateCompiler aggregates) {
    var wanted = new HashSet<>(aggregates.unknownNames());
    var due = new ArrayList<FieldSpec>();
    for (FieldSpec spec : specs.reversed()) {
      if (!spec.isPlainName()
          && wanted.contains(spec.name().toUpperCase(Locale.ROOT))
          && scope.find(spec.name()) == null) {
        due.add(spec);
        wanted.addAll(aggregates.mentioned(spec.statement()));
      }
    }
    due.reversed().forEach(spec -> scope.define(ahead.computeIfAbsent(spec, derived::define)));
  }

  private Placement placement(FieldSpec spec) {
    String separator =
        storage.isCsv() && spec.separator().isEmpty() ? csvSeparator : spec.separator();
    Integer position = spec.position();
    if (spec.takesNextPosition() && !separator.isEmpty()) {
      position = lastPosition + 1;
    }
    lastPosition = position != null ? position : lastPosition + 1;
    return spec.placement(position, separator);
  }

  private @Nullable Item data(Term term) {
    Term other = firstNonLiteral(term);
    Expr text = terms.value(term);
    if (other != null) {
      context.error(other.at(), "/DATA writes text in quotes; for any other value, use /FIELD");
    }
    return other != null || text == null ? null : new Item.Data(text);
  }

  private static @Nullable Term firstNonLiteral(Term term) {
    if (!(term instanceof Term.Choice choice)) {
      return term instanceof Term.Literal ? null : term;
    }
    for (Term.Branch branch : choice.branches()) {
      Term other = firstNonLiteral(branch.value());
      if (other != null) {
        return other;
      }
    }
    return choice.otherwise() == null ? null : firstNonLiteral(choice.otherwise());
  }
}
