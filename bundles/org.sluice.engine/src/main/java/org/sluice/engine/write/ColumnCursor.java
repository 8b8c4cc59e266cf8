package org.sluice.engine.write;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.RowRule;

/** Keeps count of each line's width, so that a field can be put at its column. */
final class ColumnCursor {
  private final Binder binder;
  private final Width width;
  private final List<Node<Texts>> unmeasured = new ArrayList<>();
  private int unmeasuredText;
  private @Nullable Numbers measured;

  ColumnCursor(Binder binder, Width width) {
    this.binder = binder;
    this.width = width;
  }

  void pass(String text) {
    unmeasuredText += width.of(text);
  }

  void pass(Node<Texts> node) {
    unmeasured.add(node);
  }

  /** The blanks that lead up to a column. They must be computed after all that was passed. */
  Node<Texts> blanksTo(int column) {
    Texts[] passed = unmeasured.stream().map(Node::values).toArray(Texts[]::new);
    int text = unmeasuredText;
    Numbers before = measured;
    Numbers after = binder.frame().own(new Numbers());
    unmeasured.clear();
    unmeasuredText = 0;
    measured = after;
    RowRule<Texts> rule =
        (row, out) -> {
          long reached = text + (before == null ? 0 : before.unscaled(row));
          for (Texts values : passed) {
            reached += width.of(values, row);
          }
          int blanks = (int) Math.max(0, column - 1 - reached);
          after.set(row, reached + blanks, 0);
          out.putBlanks(row, blanks);
        };
    return binder.frame().mapWithNulls(new Texts(), binder.subject(), List.of(), rule);
  }
}
