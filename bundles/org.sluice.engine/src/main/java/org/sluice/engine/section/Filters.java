package org.sluice.engine.section;

import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.plan.Filter;

/** A section's filters. The first that holds decides; if none does, the last one's opposite. */
final class Filters {
  private final List<Filter> filters;
  private final List<Node<Flags>> tests = new ArrayList<>();
  private final Flags kept;
  private final Rows open = new Rows();

  Filters(List<Filter> filters, Scope scope) {
    this.filters = filters;
    this.kept = scope.frame().own(new Flags());
    for (Filter filter : filters) {
      tests.add(
          new Binder(scope, filter.include() ? "/INCLUDE" : "/OMIT").test(filter.condition()));
    }
  }

  void apply(Rows rows) {
    if (filters.isEmpty()) {
      return;
    }
    open.copy(rows);
    for (int i = 0; i < filters.size(); i++) {
      kept.set(open, filters.get(i).include());
      open.where(open, tests.get(i).evaluate(open), false);
    }
    kept.set(open, !filters.getLast().include());
    rows.where(rows, kept, true);
  }
}
