package org.sluice.engine.typing;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.sluice.engine.function.FunctionSpec;
import org.sluice.engine.function.Functions;
import org.sluice.engine.function.Parameter;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Secret;
import org.sluice.engine.plan.Span;
import org.sluice.engine.secret.MasterKey;

/** Finds the form of a function that a call means, and checks its arguments. */
final class Calls {
  private Calls() {}

  static Expr.Call of(String name, List<Expr> arguments, Span at) {
    List<FunctionSpec> forms = Functions.named(name);
    PlanException furthest = null;
    for (int form = 0; form < forms.size(); form++) {
      FunctionSpec spec = forms.get(form);
      if (spec.accepts(arguments.size())) {
        try {
          return checked(spec, form, arguments, at);
        } catch (PlanException mistake) {
          // The mistake furthest into the call belongs to the form that was meant.
          furthest =
              furthest == null || mistake.at().offset() > furthest.at().offset()
                  ? mistake
                  : furthest;
        }
      }
    }
    if (furthest != null) {
      throw furthest;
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
    Secret key =
        spec.endsWithKey(arguments.size()) ? key((Expr.Literal) arguments.getLast()) : null;
    List<Expr> values = key == null ? arguments : arguments.subList(0, arguments.size() - 1);
    var call = new Expr.Call(spec.name(), form, values, key, spec.result().apply(values), at);
    Functions.bind(call, Probe.binder());
    return call;
  }

  private static Secret key(Expr.Literal literal) {
    var key = new Secret(literal.text());
    if (literal.text().isEmpty()) {
      throw new PlanException(literal.at(), "the key is empty");
    }
    if (MasterKey.isMalformedHex(key)) {
      throw new PlanException(literal.at(), "exactly 64 hex digits must follow hex: in a key");
    }
    return key;
  }

  private static void check(FunctionSpec spec, Parameter parameter, Expr argument) {
    String role = "the " + parameter.name() + " of " + spec.name();
    if (parameter.literal() && !(argument instanceof Expr.Literal)) {
      throw new PlanException(argument.at(), role + " must be written in the script, not computed");
    }
    if (argument instanceof Expr.Literal literal && !isAmong(literal, parameter.choices())) {
      throw new PlanException(argument.at(), wrongChoice(spec, parameter, literal, role));
    }
    switch (parameter.takes()) {
      case TEXT, KEY -> {}
      case NUMBER -> Expressions.requireNumber(argument, role);
      case MOMENT -> Expressions.requireMoment(argument, role);
    }
  }

  /** The word may belong to a form that takes another count of arguments. */
  private static String wrongChoice(
      FunctionSpec spec, Parameter parameter, Expr.Literal word, String role) {
    var choices = new ArrayList<String>();
    for (FunctionSpec form : Functions.named(spec.name())) {
      for (Parameter each : form.parameters()) {
        if (each.name().equals(parameter.name()) && !each.choices().isEmpty()) {
          if (isAmong(word, each.choices())) {
            return "with " + word.text() + ", write " + form.signature();
          }
          choices.addAll(each.choices());
        }
      }
    }
    return role + " must be one of " + String.join(", ", choices);
  }

  private static boolean isAmong(Expr.Literal literal, List<String> choices) {
    return choices.isEmpty() || choices.contains(literal.text().toUpperCase(Locale.ROOT));
  }
}
