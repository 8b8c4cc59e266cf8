package org.sluice.engine.set;

import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.SetSource;
import org.sluice.engine.plan.ValueType;

/**
 * What draws have in common that can share one copy of a set.
 *
 * @param source a table stands here without the column of its value
 * @param searched the type by which the last key is searched; null for none
 */
record SetUse(SetSource source, int keys, @Nullable ValueType searched) {
  static SetUse of(Expr.Draw draw) {
    SetSource source =
        draw.set() instanceof SetSource.Table table
            ? new SetSource.Table(table.address(), table.keyColumns(), "")
            : draw.set();
    ValueType searched =
        draw.search() == null ? null : draw.keys().getLast().type().withDecimalComma(false);
    return new SetUse(source, draw.keys().size(), searched);
  }

  /** The keys that must match exactly. */
  int exactKeys() {
    return searched == null ? keys : keys - 1;
  }
}
