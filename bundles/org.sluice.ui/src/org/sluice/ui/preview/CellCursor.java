package org.sluice.ui.preview;

import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/**
 * Frames one cell of a table's selected row; the pointer and the arrow keys choose which. SWT's own
 * cursor is a child control, which on GTK fails if it has the focus when its table is disposed.
 */
final class CellCursor {
  private final Table table;
  private final Runnable onMove;
  private int column;

  CellCursor(Table table, Runnable onMove) {
    this.table = table;
    this.onMove = onMove;
    table.addListener(SWT.Selection, _ -> onMove.run());
    table.addListener(SWT.MouseDown, this::click);
    table.addListener(SWT.KeyDown, this::key);
    table.addListener(SWT.PaintItem, this::paint);
  }

  int column() {
    return Math.min(column, table.getColumnCount() - 1);
  }

  private void click(Event event) {
    TableItem row = table.getItem(new Point(event.x, event.y));
    if (row != null) {
      table.select(table.indexOf(row));
      IntStream.range(0, table.getColumnCount())
          .filter(i -> event.x < row.getBounds(i).x + row.getBounds(i).width)
          .findFirst()
          .ifPresent(this::moveTo);
    }
  }

  private void key(Event event) {
    boolean sideways = event.keyCode == SWT.ARROW_LEFT || event.keyCode == SWT.ARROW_RIGHT;
    if (sideways && table.getSelectionCount() > 0) {
      event.doit = false;
      int wanted = column() + (event.keyCode == SWT.ARROW_LEFT ? -1 : 1);
      moveTo(Math.clamp(wanted, 0, table.getColumnCount() - 1));
    }
  }

  private void moveTo(int newColumn) {
    column = newColumn;
    onMove.run();
    table.showColumn(table.getColumn(column));
    table.redraw();
  }

  private void paint(Event event) {
    if (event.index == column() && (event.detail & SWT.SELECTED) != 0) {
      Rectangle cell = ((TableItem) event.item).getBounds(event.index);
      event.gc.setLineWidth(2);
      event.gc.drawRectangle(cell.x + 1, event.y + 1, cell.width - 3, event.height - 3);
    }
  }
}
