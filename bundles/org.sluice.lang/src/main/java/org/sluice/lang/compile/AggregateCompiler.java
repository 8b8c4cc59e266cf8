package org.sluice.lang.compile;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Aggregation;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Filter;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.Statistic;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.typing.Aggregates;
import org.sluice.engine.typing.Expressions;
import org.sluice.lang.catalog.Shape;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.structure.Section;
import org.sluice.lang.symbols.Scope;
import org.sluice.lang.symbols.Symbol;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/**
 * Compiles the aggregates of an output. Scripts state them anywhere in the section, so they are
 * compiled just before the first field that names one, and see the fields before that.
 */
final class AggregateCompiler {
  /** A window's records are held in memory. */
  private static final int LONGEST_WINDOW = 1_000_000;

  private final Context context;

  private final Scope scope;
  private final TermCompiler terms;
  private final List<Statement> statements = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private final List<Expr.Aggregate> aggregates = new ArrayList<>();

  /** The fields of the record whose names aggregates have taken, which filters still mean. */
  private final List<Scope.Name> hidden = new ArrayList<>();

  /** The fields that hold an aggregate's value, or are computed from one. */
  private final BitSet dependent = new BitSet();

  private boolean compiled;

  AggregateCompiler(Context context, NamedConditions conditions, Section section, Scope scope) {
    this.context = context;

    this.scope = scope;
    this.terms = new TermCompiler(context, conditions, scope);
    for (Statement statement : section.statements()) {
      if (statement.kind().shape() == Shape.AGGREGATE
          && statement.value() instanceof Term.Name(Token name)) {
        statements.add(statement);
        if (!names.add(name.word())) {
          context.error(name.span(), "this output has an aggregate " + name.text() + " already");
        }
      }
    }
  }

  /** Whether the aggregates must be compiled before this field or literal. */
  boolean areDueAt(Statement statement) {
    return !compiled && !names.isEmpty() && !Collections.disjoint(names, mentioned(statement));
  }

  /** The names that their clauses use, and that nothing has defined so far. */
  Set<String> unknownNames() {
    var unknown = new HashSet<String>();
    statements.forEach(statement -> unknown.addAll(mentioned(statement)));
    unknown.removeIf(name -> names.contains(name) || scope.find(name) != null);
    return unknown;
  }

  /** Defines their names, once. The fields are those of the section. */
  void compile(List<FieldSpec> fields) {
    if (compiled) {
      return;
    }
    compiled = true;
    List<Scope.Name> defined =
        statements.stream()
            .map(
                statement ->
                    new Scope.Name(statement.value().head().text(), symbol(statement, fields)))
            .toList();
    for (Scope.Name name : defined) {
      Symbol earlier = scope.find(name.spelling());
      if (earlier != null) {
        hidden.add(new Scope.Name(name.spelling(), earlier));
      }
      scope.define(name);
    }
  }

  /** The scope of the section's filters. */
  Scope filterScope() {
    var filters = new Scope(scope);
    hidden.forEach(filters::define);
    return filters;
  }

  /** Takes those filters out of a list that test an aggregate. */
  Aggregation separate(Layout layout, List<Filter> filters) {
    if (aggregates.isEmpty()) {
      return Aggregation.NONE;
    }
    for (Field field : layout.fields()) {
      dependent.set(field.id(), field.inputs().stream().anyMatch(this::dependsOnAggregate));
    }
    List<Filter> ofLines =
        filters.stream().filter(filter -> dependsOnAggregate(filter.condition())).toList();
    filters.removeAll(ofLines);
    warnOfSlips(layout, ofLines);
    return new Aggregation(aggregates, ofLines);
  }

  /** Whether a name stands for a value that only this section has. */
  boolean isOwn(Symbol symbol) {
    return symbol.field() != null && dependent.get(symbol.field().id());
  }

  /** The words that may be uses of names, in a statement and in the conditions that it names. */
  Set<String> mentioned(Statement statement) {
    var words = new HashSet<String>();
    var unread = new ArrayDeque<>(List.of(statement));
    while (!unread.isEmpty()) {
      Statement next = unread.pop();
      Token defined = next.firstItem().name();
      for (Token token : next.phrase().tokens()) {
        if (!token.equals(defined) && words.add(token.word())) {
          Symbol condition = context.symbols().conditions().find(token.text());
          if (condition != null) {
            unread.push(condition.statement());
          }
        }
      }
    }
    return words;
  }

  private Symbol symbol(Statement statement, List<FieldSpec> fields) {
    Token name = statement.value().head();
    Expr.Aggregate aggregate = context.checked(() -> aggregate(statement, fields));
    Symbol own = isOfOwnName(statement) ? scope.find(name.text()) : null;
    Field field = null;
    if (aggregate != null) {
      field =
          context.newField(
              own == null ? name.text() : own.name(),
              aggregate.type(),
              new Source.Derived(aggregate, null, false),
              false,
              name.span());
      aggregates.add(aggregate);
      dependent.set(field.id());
    }
    if (own != null) {
      // It keeps the field's symbol, so that renaming the field reaches its uses here.
      return own.standingFor(field);
    }
    return context
        .symbols()
        .declare(
            new Symbol(Symbol.Kind.FIELD, name.text(), List.of(name.span()), statement, field));
  }

  /** Without FROM, the name is also that of the field that is aggregated. */
  private static boolean isOfOwnName(Statement statement) {
    return !statement.is(StatementKind.COUNT) && statement.clause("FROM") == null;
  }

  private @Nullable Term source(Statement statement) {
    Token name = statement.value().head();
    Term from = statement.clause("FROM");
    if (from instanceof Term.Name(Token other)
        && names.contains(other.word())
        && scope.find(other.text()) == null) {
      throw new PlanException(
          other.span(),
          other.text() + " is an aggregate itself; aggregate the field that it comes from");
    }
    if (isOfOwnName(statement)
        && scope.find(name.text()) == null
        && !context.mayBeHidden(name.text())) {
      throw new PlanException(
          name.span(),
          name.text()
              + " is no field, so "
              + statement.kind().keyword()
              + " needs FROM and a value");
    }
    return isOfOwnName(statement) ? statement.value() : from;
  }

  private Expr.@Nullable Aggregate aggregate(Statement statement, List<FieldSpec> fields) {
    var statistic = Statistic.valueOf(statement.kind().name());
    Token name = statement.value().head();
    Term from = source(statement);

    Expr value = from == null ? null : terms.value(from);
    Term where = statement.clause("WHERE");
    Expr counted = where == null ? null : terms.condition(where);
    Term restart = statement.clause("BREAK");
    Expr breaks = restart == null ? null : terms.breakCondition(restart);
    Term length = statement.clause("RUNNING");
    Integer window =
        length == null ? null : context.values().small(length, "RUNNING", 1, LONGEST_WINDOW);
    if (from != null && value == null) {
      return null;
    }
    if (value != null && statistic.picks()) {
      value = inTypeOfPlace(value, name.text(), fields);
    }
    boolean running =
        statement.arguments().clauses().stream()
            .anyMatch(clause -> clause.keyword().spells("RUNNING"));
    return new Expr.Aggregate(
        context.fields().size(),
        name.text(),
        statistic,
        value,
        counted,
        breaks,
        running,
        requireNonNullElse(window, 0),
        Aggregates.typeOf(statistic, value),
        statement.at());
  }

  /** Untyped text whose extreme is placed as a number or a date is compared as one. */
  private static Expr inTypeOfPlace(Expr value, String name, List<FieldSpec> fields) {
    for (FieldSpec spec : fields) {
      DataType type =
          spec.declaredType() == null && spec.looksNumeric()
              ? DataType.NUMERIC
              : spec.declaredType();
      if (type != null
          && value.type().kind() == Kind.TEXT
          && spec.isPlainName()
          && spec.name().equalsIgnoreCase(name)) {
        return Expressions.as(value, ValueType.of(type));
      }
    }
    return value;
  }

  private boolean dependsOnAggregate(Expr expr) {
    var parts = new ArrayList<Expr>();
    expr.visit(parts::add);
    return parts.stream()
        .anyMatch(
            part ->
                part instanceof Expr.Aggregate
                    || (part instanceof Expr.Ref ref && dependent.get(ref.field())));
  }

  private void warnOfSlips(Layout layout, List<Filter> ofLines) {
    var used = new BitSet();
    Consumer<Expr> note =
        expr -> {
          if (expr instanceof Expr.Aggregate aggregate) {
            used.set(aggregate.id());
          }
        };
    layout.fields().forEach(field -> field.inputs().forEach(input -> input.visit(note)));
    ofLines.forEach(filter -> filter.condition().visit(note));
    boolean grouped = aggregates.stream().anyMatch(Expr.Aggregate::endsGroups);
    for (Expr.Aggregate aggregate : aggregates) {
      if (!used.get(aggregate.id()) && !context.diagnostics().hasErrors()) {
        context.warning(aggregate.at(), "no /FIELD of this output places " + aggregate.name());
      }
      if (grouped && !aggregate.running() && aggregate.restart() == null) {
        context.warning(
            aggregate.at(),
            aggregate.name()
                + " has no BREAK, so it goes on from group to group; a grand total needs an /OUTFILE section of its own");
      }
    }
  }
}
