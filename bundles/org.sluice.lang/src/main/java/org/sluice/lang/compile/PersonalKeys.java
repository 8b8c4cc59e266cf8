package org.sluice.lang.compile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Source;
import org.sluice.lang.leak.Exposure;

/** A key that a join matches with a personal value holds that value, and so is personal too. */
final class PersonalKeys {
  private final Context context;
  private final Set<Integer> marked = new HashSet<>();

  /** A field that stands for one side's key, and the key that it is matched with. */
  private record Match(Field key, Expr other) {}

  private PersonalKeys(Context context) {
    this.context = context;
  }

  /** Adds a personal copy of each such field to the context, as that marks the original. */
  static void mark(Context context, Action.Join join, Supplier<Exposure> exposures) {
    var keys = new PersonalKeys(context);
    var open = new ArrayList<Match>();
    for (Expr.Comparison condition : join.conditions()) {
      open.add(new Match(keys.copy(condition.left(), false), condition.right()));
      open.add(new Match(keys.copy(condition.right(), false), condition.left()));
    }
    List<Match> exposed;
    do {
      Exposure exposure = exposures.get();
      exposed = open.stream().filter(match -> exposure.of(match.key()) != null).toList();
      exposed.forEach(match -> keys.markFieldsOf(match.other()));
    } while (open.removeAll(new HashSet<>(exposed)));
  }

  private void markFieldsOf(Expr key) {
    var waiting = new ArrayDeque<>(List.of(key));
    while (!waiting.isEmpty()) {
      Expr value = waiting.pop();
      if (value instanceof Expr.Ref ref && marked.add(ref.field())) {
        copy(ref, true);
        waiting.addAll(context.field(ref).inputs());
      } else if (value.type().kind() != Kind.CONDITION) {
        waiting.addAll(value.operands());
      }
    }
  }

  private Field copy(Expr value, boolean personal) {
    return context.newField(
        "/JOIN", value.type(), new Source.Derived(value, null, false), personal, value.at());
  }
}
