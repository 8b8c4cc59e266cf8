package org.sluice.engine.function;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.sluice.engine.eval.Effect;
import org.sluice.engine.eval.Node;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.ValueType;

/**
 * One form of a function.
 *
 * @param repeated how many of the last parameters may be given again and again
 * @param effect what a call does for the protection of its first argument
 * @param result the type of a call, from its arguments
 * @param code runs once for each call and thread, never for each record
 */
public record FunctionSpec(
    String name,
    String summary,
    List<Parameter> parameters,
    int repeated,
    Function<Expr.Call, Effect> effect,
    List<Example> examples,
    Function<List<Expr>, ValueType> result,
    Function<Arguments, Node<?>> code) {
  public FunctionSpec {
    parameters = List.copyOf(parameters);
    examples = List.copyOf(examples);
  }

  /** For example {@code sub_string(text, start [, length])}. */
  public String signature() {
    var signature = new StringBuilder(name).append('(');
    int open = 0;
    for (int i = 0; i < parameters.size(); i++) {
      if (parameters.get(i).optional()) {
        signature.append(i == 0 ? "[" : " [");
        open++;
      }
      signature.append(i == 0 ? "" : ", ").append(parameters.get(i).name());
    }
    return signature.append(repeated > 0 ? "..." : "").repeat(']', open).append(')').toString();
  }

  /** Whether a call may have so many arguments. An optional parameter brings those after it. */
  public boolean accepts(int count) {
    if (count < parameters.size()) {
      return parameters.get(count).optional();
    }
    int extra = count - parameters.size();
    return extra == 0 || (repeated > 0 && extra % repeated == 0);
  }

  /** The parameter of an argument, in a call of an accepted length. */
  public Parameter parameter(int index) {
    int extra = index - parameters.size();
    return parameters.get(extra < 0 ? index : parameters.size() - repeated + extra % repeated);
  }

  /** Whether a call of so many arguments ends with a key. */
  public boolean endsWithKey(int count) {
    return count > 0 && accepts(count) && parameter(count - 1).takes() == Parameter.Takes.KEY;
  }

  static Builder named(String name, String summary) {
    return new Builder(name, summary);
  }

  /** Lets an entry read as a sentence. */
  static final class Builder {
    private final String name;
    private final String summary;
    private final List<Example> examples = new ArrayList<>();
    private List<Parameter> parameters = List.of();
    private int repeated;
    private Function<Expr.Call, Effect> effect = _ -> Effect.GENERAL;

    private Builder(String name, String summary) {
      this.name = name;
      this.summary = summary;
    }

    Builder takes(Parameter... all) {
      parameters = List.of(all);
      return this;
    }

    Builder repeatingLast(int count) {
      repeated = count;
      return this;
    }

    Builder having(Effect always) {
      return having(_ -> always);
    }

    Builder having(Function<Expr.Call, Effect> ofCall) {
      effect = ofCall;
      return this;
    }

    Builder example(String arguments, String result) {
      examples.add(new Example(name + "(" + arguments + ")", result));
      return this;
    }

    FunctionSpec gives(ValueType type, Function<Arguments, Node<?>> code) {
      return gives(_ -> type, code);
    }

    FunctionSpec gives(Function<List<Expr>, ValueType> type, Function<Arguments, Node<?>> code) {
      return new FunctionSpec(name, summary, parameters, repeated, effect, examples, type, code);
    }
  }
}
