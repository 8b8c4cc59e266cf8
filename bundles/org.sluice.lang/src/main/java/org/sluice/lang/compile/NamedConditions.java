package org.sluice.lang.compile;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.source.Limits;
import org.sluice.lang.symbols.Scope;
import org.sluice.lang.symbols.Symbol;
import org.sluice.lang.syntax.Attribute;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/**
 * The job's named conditions. Each is compiled anew wherever it is used, as its names mean what
 * they mean there.
 */
final class NamedConditions {
  private final Context context;
  private final Set<String> used = new HashSet<>();
  private final Deque<String> expanding = new ArrayDeque<>();

  NamedConditions(Context context) {
    this.context = context;
    for (Statement statement : context.sections().job().all(StatementKind.CONDITION)) {
      if (statement.value() instanceof Term.Name(Token name)) {
        declare(name, statement);
      }
    }
  }

  private void declare(Token name, Statement statement) {
    Scope known = context.symbols().conditions();
    Symbol earlier = known.find(name.text());
    if (earlier == null) {
      var symbol =
          new Symbol(Symbol.Kind.CONDITION, name.text(), List.of(name.span()), statement, null);
      known.define(context.symbols().declare(symbol));
    } else if (!earlier.declarations().contains(name.span())) {
      context.error(
          name.span(),
          "condition " + name.text() + " is defined already, at " + earlier.statement().at());
    }
  }

  /** Compiles a condition's test in the place of a use. */
  @Nullable Expr expand(Symbol condition, Span use, Function<Term, @Nullable Expr> compiler) {
    String name = condition.name();
    used.add(name);
    Attribute test = condition.statement().attribute(AttributeKind.TEST);
    if (test == null || !context.repetitions().allow(condition.statement(), use)) {
      return null;
    }
    if (expanding.contains(name)) {
      context.error(use, "condition " + name + " depends on itself");
      return null;
    }
    if (expanding.size() == Limits.NESTING) {
      context.error(use, Limits.TOO_DEEP);
      return null;
    }
    expanding.push(name);
    Expr compiled = compiler.apply(test.value());
    expanding.pop();
    return compiled;
  }

  /** A condition that nothing uses must still name fields that exist somewhere. */
  void checkUnused(Scope everyField) {
    var terms = new TermCompiler(context, this, everyField);
    for (Scope.Name name : context.symbols().conditions().own()) {
      Symbol condition = name.symbol();
      if (!used.contains(condition.name())) {
        expand(condition, condition.statement().at(), terms::condition);
      }
    }
  }
}
