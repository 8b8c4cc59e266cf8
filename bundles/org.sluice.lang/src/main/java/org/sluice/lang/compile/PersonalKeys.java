package org.sluice.lang.compile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Source;
import org.sluice.lang.leak.Exposure;
import org.sluice.lang.leak.Route;

/** A key that a join matches with a personal value holds that value, and so is personal too. */
final class PersonalKeys {
  private final Context context;
  private final Map<Integer, Route> marked = new HashMap<>();

  /** A field that stands for one side's key, and the key that it is matched with. */
  private record Match(Field key, Expr other) {}

  private PersonalKeys(Context context) {
    this.context = context;
  }

  /**
   * Adds a personal copy of each such field to the context, as that marks the original.
   *
   * @param exposures traces the context's fields, given the result so far
   * @return for each field that it has marked, how the personal value gets there
   */
  static Map<Integer, Route> mark(
      Context context, Action action, Function<Map<Integer, Route>, Exposure> exposures) {
    var keys = new PersonalKeys(context);
    var matches = new ArrayList<Match>();
    for (Expr.Comparison condition :
        action instanceof Action.Join join ? join.conditions() : List.<Expr.Comparison>of()) {
      matches.add(new Match(keys.copy(condition.left(), false), condition.right()));
      matches.add(new Match(keys.copy(condition.right(), false), condition.left()));
    }
    // A field that has been marked may be another key too, and pass the mark back.
    for (int known = -1; !matches.isEmpty() && known < keys.marked.size(); ) {
      known = keys.marked.size();
      Exposure exposure = exposures.apply(keys.marked);
      matches.forEach(match -> keys.markOther(match, exposure));
    }
    return keys.marked;
  }

  private void markOther(Match match, Exposure exposure) {
    Route route = exposure.of(match.key());
    var waiting = new ArrayDeque<>(List.of(match.other()));
    while (route != null && !waiting.isEmpty()) {
      Expr value = waiting.pop();
      if (value instanceof Expr.Ref ref
          && exposure.of(context.field(ref)) == null
          && marked.putIfAbsent(ref.field(), route) == null) {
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
