package org.sluice.lang.compile;

import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Key;
import org.sluice.engine.plan.Output;

/** Finds the subtotal that would run on from one outer group into the next. */
final class BreakChecks {
  private BreakChecks() {}

  /** Warns once for each output that breaks at a sort key, but not at a key before it. */
  static void warn(Context context, Action action, List<Output> outputs) {
    if (!(action instanceof Action.Ordering ordering)) {
      return;
    }
    for (Output output : outputs) {
      for (Expr.Aggregate aggregate : output.aggregation().aggregates()) {
        Expr restart = aggregate.restart();
        String missed = restart == null ? null : missedKey(ordering.keys(), restart);
        if (restart != null && missed != null) {
          context.warning(
              restart.at(),
              "this BREAK starts no group where only "
                  + missed
                  + " changes, which is sorted first; to start one, add OR "
                  + missed);
          break;
        }
      }
    }
  }

  /** Null also if the break tests anything but changes of keys, as it may then cover the others. */
  private static @Nullable String missedKey(List<Key> keys, Expr restart) {
    var watched = new HashSet<Integer>();
    for (Expr test : restart instanceof Expr.Any any ? any.conditions() : List.of(restart)) {
      if (!(test instanceof Expr.Changed changed)) {
        return null;
      }
      watched.add(changed.field().field());
    }
    String missed = null;
    for (Key key : keys) {
      if (!watched.isEmpty()
          && key.value() instanceof Expr.Ref ref
          && !watched.remove(ref.field())
          && missed == null) {
        missed = ref.name();
      }
    }
    return watched.isEmpty() ? missed : null;
  }
}
