package org.sluice.engine.typing;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.sluice.engine.function.FunctionSpec;
import org.sluice.engine.function.Functions;
import org.sluice.engine.function.Parameter;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Span;

/** Finds the form of a function that a call means, and checks its arguments. */
final class Calls {
  private Calls() {}

  static Expr.Call of(String name, List<Expr> arguments, Span at) {
    List<FunctionSpec> forms = Functions.named(name);
    PlanException first = null;
    for (int form = 0; form < forms.size(); form++) {
      FunctionSpec spec = forms.get(form);
      if (spec.accepts(arguments.size())) {
        try {
          return checked(spec, form, arguments, at);
        } catch (PlanException mistake) {
          // The mistake furthest into the call belongs to the form that was meant.
          first = first == null || mistake.at().offset() > first.at().offset() ? mistake : first;
        }
      }
    }
    if (first != null) {
      throw first;
    }
    String signatures =
        forms.stream().map(FunctionSpec::signature).collect(Collectors.joining(" or "));
    String count = arguments.size() == 1 ? "1 argument" : arguments.size() + " arguments";
    throw new PlanException(at, name + " cannot take " + count + "; write " + signatures);
  }

  private static Expr.Call checked(FunctionSpec spec, int form, List<Expr> arguments, Span at) {
    for (int i = 0; i < arguments.size(); i++) {
      check(spec, spec.parameter(i), arguments.get(i));
    }
    var call =
        new Expr.Call(spec.name(), form, arguments, null, spec.result().apply(arguments), at);
    Functions.bind(call, Probe.binder());
    return call;
  }

  private static void check(FunctionSpec spec, Parameter parameter, Expr argument) {
    String role = "the " + parameter.name() + " of " + spec.name();
    if (parameter.literal() && !(argument instanceof Expr.Literal)) {
      throw new PlanException(argument.at(), role + " must be written in the script, not computed");
    }
    if (argument instanceof Expr.Literal literal && !isAmong(literal, parameter.choices())) {
      throw new PlanException(
          argument.at(), role + " must be one of " + String.join(", ", parameter.choices()));
    }
    switch (parameter.takes()) {
      case TEXT -> {}
      case NUMBER -> Expressions.requireNumber(argument, role);
      case MOMENT -> Expressions.requireMoment(argument, role);
    }
  }

  private static boolean isAmong(Expr.Literal literal, List<String> choices) {
    return choices.isEmpty() || choices.contains(literal.text().toUpperCase(Locale.ROOT));
  }
}
