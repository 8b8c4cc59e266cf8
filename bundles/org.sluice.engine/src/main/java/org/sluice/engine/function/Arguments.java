package org.sluice.engine.function;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Constants;
import org.sluice.engine.eval.Frame;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.RowRule;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.eval.Subject;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.number.Decimals;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.secret.MasterKey;
import org.sluice.engine.secret.RunKeys;

/**
 * One call, as a function's code sees it. The code asks for each argument's column, and then gives
 * the rule for one row.
 */
public final class Arguments {
  private final Expr.Call call;
  private final Binder binder;
  private final List<Node<?>> used = new ArrayList<>();

  Arguments(Expr.Call call, Binder binder) {
    this.call = call;
    this.binder = binder;
  }

  Binder binder() {
    return binder;
  }

  Expr.Call expr() {
    return call;
  }

  /** The type of a number that stands in for the first argument, and is spelt like it. */
  static ValueType numberTypeOfFirst(List<Expr> arguments) {
    ValueType own = arguments.getFirst().type();
    return own.kind() == Kind.NUMBER ? own : ValueType.NUMBER.withDecimalComma(own.decimalComma());
  }

  static List<Expr.Literal> literalsFrom(int index, Expr.Call call) {
    return call.arguments().stream().skip(index).map(Expr.Literal.class::cast).toList();
  }

  /** Counts the values that a protection function passes on as they are. */
  Frame.Counter unchangedCounter() {
    return counter("has nothing for " + function() + " to change, and stays as it is");
  }

  String function() {
    return call.function();
  }

  ValueType resultType() {
    return call.type();
  }

  int count() {
    return call.arguments().size();
  }

  Expr get(int index) {
    return call.arguments().get(index);
  }

  Texts text(int index) {
    return use(binder.text(get(index)));
  }

  Numbers number(int index) {
    return use(binder.number(get(index)));
  }

  /** An argument that may be left out. */
  Numbers numberOr(int index, int absent) {
    return index < count()
        ? number(index)
        : use(
            binder.number(new Expr.Literal(Integer.toString(absent), ValueType.NUMBER, call.at())));
  }

  <V extends Vector> V use(Node<V> node) {
    used.add(node);
    return node.values();
  }

  String literal(int index) {
    return ((Expr.Literal) get(index)).text();
  }

  List<Expr.Literal> literalsFrom(int index) {
    return literalsFrom(index, call);
  }

  /** One of a parameter's choices. */
  String word(int index) {
    return literal(index).toUpperCase(Locale.ROOT);
  }

  BigDecimal numberLiteral(int index) {
    Numbers value = Constants.numberOf((Expr.Literal) get(index));
    if (value.isNull(0)) {
      throw mistake(index, "a number is missing here");
    }
    return value.decimal(0);
  }

  /** A literal, the same for all the ways to write it. */
  String plainSpelling(int index) {
    return Functions.of(call).parameter(index).takes() == Parameter.Takes.NUMBER
        ? numberLiteral(index).stripTrailingZeros().toPlainString()
        : word(index).strip();
  }

  void requireDay(int index) {
    Kind kind = get(index).type().kind();
    if (kind == Kind.TIME || kind == Kind.NUMBER) {
      throw mistake(index, function() + " needs a date here, and this is " + kind.phrase());
    }
  }

  boolean isPersonal(int index) {
    return binder.scope().lineage().isPersonal(get(index));
  }

  boolean namesKey() {
    return call.key() != null;
  }

  /** What this thread makes from the call's key, or from the user's if the call names none. */
  <T> Supplier<T> withKey(BiFunction<MasterKey, Resources, T> maker) {
    return resource(run -> maker.apply(RunKeys.of(call.key(), run), run));
  }

  /** As {@link Scope#resource}, with the call's place in a failure. */
  <T> Supplier<T> resource(Function<Resources, T> lookup) {
    try {
      return binder.scope().resource(lookup);
    } catch (JobFailure failure) {
      throw failure.at(call.at().toString());
    }
  }

  int wholeLiteral(int index, String what) {
    Numbers value = Constants.numberOf((Expr.Literal) get(index));
    if (value.isNull(0) || value.decimal(0).stripTrailingZeros().scale() > 0) {
      throw mistake(index, what + " must be a whole number");
    }
    return Decimals.whole(value, 0, what);
  }

  PlanException mistake(int index, String message) {
    return new PlanException(get(index).at(), message);
  }

  /** Counts values for the summary, under the name of the field that holds the call. */
  Frame.Counter counter(String remark) {
    return binder.frame().counter(binder.owner() + ": " + remark);
  }

  /** Follows the rule where no argument is NULL, and gives NULL elsewhere. */
  <V extends Vector> Node<V> map(V result, RowRule<V> rule) {
    return binder.frame().map(result, subject(), used, rule);
  }

  <V extends Vector> Node<V> mapWithNulls(V result, RowRule<V> rule) {
    return binder.frame().mapWithNulls(result, subject(), used, rule);
  }

  private Subject subject() {
    return binder.subject(get(0));
  }
}
