package org.sluice.ui.wizards.layout;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.preview.Table;
import org.sluice.ui.Icon;
import org.sluice.ui.preview.DataGrid;

/** One side of a {@link SampleGrid}: a table's rows, with as many of its fields as stay quick. */
final class SampleSide extends Composite {
  private static final int PAGE = 25;

  private final String side;
  private final CLabel caption;
  private final Button earlier;
  private final Button later;
  private final DataGrid grid;
  private @Nullable Table table;
  private int first;

  SampleSide(Composite parent, String side, Icon icon) {
    super(parent, SWT.NONE);
    this.side = side;
    GridLayoutFactory.fillDefaults().numColumns(3).spacing(2, 4).applyTo(this);
    caption = new CLabel(this, SWT.NONE);
    caption.setImage(icon.image());
    caption.setText(side);
    GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(caption);
    earlier = arrow(SWT.LEFT, "Earlier fields", -PAGE);
    later = arrow(SWT.RIGHT, "Later fields", PAGE);
    var frame = new Composite(this, SWT.BORDER);
    frame.setLayout(new FillLayout());
    GridDataFactory.fillDefaults().span(3, 1).grab(true, true).hint(1, 1).applyTo(frame);
    grid = new DataGrid(frame);
    showFrom(0);
  }

  /** Null leaves the pane empty. */
  void show(@Nullable Table shown) {
    table = shown;
    showFrom(shown != null && first < shown.columns().size() ? first : 0);
  }

  /** Shows a table with a field's column in view. */
  void show(Table shown, String field) {
    table = shown;
    reveal(field);
  }

  /** Brings a field's column into view, if the table has one. */
  void reveal(String field) {
    int column = table == null ? -1 : columnOf(table, field);
    if (column >= 0) {
      showFrom(column - column % PAGE);
      grid.showField(column - first);
    }
  }

  /** Gives -1 if the field has no column. */
  static int columnOf(Table table, String field) {
    return table.columns().stream()
        .map(column -> column.name().equalsIgnoreCase(field))
        .toList()
        .indexOf(true);
  }

  private void showFrom(int column) {
    first = column;
    int count = table == null ? 0 : table.columns().size();
    int end = Math.min(count, first + PAGE);
    grid.setVisible(table != null);
    if (table != null) {
      grid.show(table.columns(first, end), (_, _) -> {});
    }
    caption.setText(
        side + (count > PAGE ? ": %,d to %,d of %,d".formatted(first + 1, end, count) : ""));
    offer(earlier, count > PAGE, first > 0);
    offer(later, count > PAGE, end < count);
    caption.requestLayout();
  }

  private Button arrow(int direction, String tip, int step) {
    var button = new Button(this, SWT.ARROW | direction);
    button.setToolTipText(tip);
    button.setLayoutData(new GridData());
    button.addListener(SWT.Selection, _ -> showFrom(first + step));
    return button;
  }

  private static void offer(Button button, boolean visible, boolean enabled) {
    button.setVisible(visible);
    button.setEnabled(enabled);
    button.setLayoutData(new GridData(visible ? SWT.DEFAULT : 0, SWT.DEFAULT));
  }
}
