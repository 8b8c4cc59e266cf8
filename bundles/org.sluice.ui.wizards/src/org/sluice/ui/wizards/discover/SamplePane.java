package org.sluice.ui.wizards.discover;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.sluice.design.discover.Format;
import org.sluice.design.discover.LayoutDraft;
import org.sluice.design.discover.SourceField;
import org.sluice.engine.preview.Table;
import org.sluice.ui.preview.DataGrid;

/** A layout's first records: in a grid that follows the selected field, or under a ruler. */
final class SamplePane extends Composite {
  /** A native table is slow with many more. */
  private static final int GRID_COLUMNS = 30;

  private static final int ROWS = 30;

  private final StackLayout stack = new StackLayout();
  private final DataGrid grid;
  private final Ruler ruler;

  /** The listener gets the columns that the user has set on the ruler. */
  SamplePane(Composite parent, Consumer<List<Integer>> cut) {
    super(parent, SWT.NONE);
    setLayout(stack);
    grid = new DataGrid(this);
    ruler = new Ruler(this, cut);
    stack.topControl = grid;
  }

  /** The rows have a cell for each of the draft's fields. */
  void show(LayoutDraft draft, List<Table.Row> rows, int selected) {
    boolean fixed = draft.found().layout().format() == Format.FIXED;
    if (fixed) {
      ruler.show(
          draft.found().lines().stream().limit(ROWS).toList(),
          Stream.concat(Stream.of(1), draft.fields().stream().map(SourceField::position))
              .sorted()
              .distinct()
              .toList());
    } else {
      int first = selected - selected % GRID_COLUMNS;
      grid.show(draft.table(rows.stream().limit(ROWS).toList(), first, GRID_COLUMNS), (_, _) -> {});
      grid.showField(selected - first);
    }
    stack.topControl = fixed ? ruler : grid;
    layout();
  }
}
