package org.sluice.ui.preview;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/**
 * Selects a cell, where a table would select a row; the pointer and the arrow keys choose which.
 * SWT's own cursor is a child control, which on GTK fails if its table is disposed under it.
 */
final class CellCursor {
  private static final int NOWHERE = -1;
  private static final int LAYOUT_MILLISECONDS = 100;

  private final Table table;
  private final IntConsumer onMove;
  private int row = NOWHERE;
  private int column;

  /** The listener is told which row the cursor has left. */
  CellCursor(Table table, IntConsumer onMove) {
    this.table = table;
    this.onMove = onMove;
    table.addListener(SWT.Selection, _ -> table.deselectAll());
    table.addListener(SWT.MouseDown, this::click);
    table.addListener(SWT.KeyDown, this::key);
  }

  void leave() {
    int rowLeft = row;
    row = NOWHERE;
    onMove.accept(rowLeft);
  }

  boolean isOnCell() {
    return row != NOWHERE && row < table.getItemCount() && column < table.getColumnCount();
  }

  int row() {
    return row;
  }

  int column() {
    return column;
  }

  private void click(Event event) {
    TableItem clicked = table.getItem(new Point(event.x, event.y));
    if (clicked != null) {
      IntStream.range(0, table.getColumnCount())
          .filter(i -> event.x < clicked.getBounds(i).x + clicked.getBounds(i).width)
          .findFirst()
          .ifPresent(i -> moveTo(table.indexOf(clicked), i));
    }
  }

  private void key(Event event) {
    switch (event.keyCode) {
      case SWT.ARROW_UP -> moveTo(Math.max(row - 1, 0), column);
      case SWT.ARROW_DOWN -> moveTo(row + 1, column);
      case SWT.ARROW_LEFT -> moveTo(Math.max(row, 0), column - 1);
      case SWT.ARROW_RIGHT -> moveTo(Math.max(row, 0), column + 1);
      default -> {
        return;
      }
    }
    event.doit = false;
  }

  private void moveTo(int wantedRow, int wantedColumn) {
    if (table.getItemCount() == 0 || table.getColumnCount() == 0) {
      return;
    }
    int rowLeft = row;
    row = Math.min(wantedRow, table.getItemCount() - 1);
    column = Math.clamp(wantedColumn, 0, table.getColumnCount() - 1);
    table.deselectAll();
    table.showItem(table.getItem(row));
    onMove.accept(rowLeft);
    // GTK ignores this until it has laid out the rows that the listener has just changed.
    table.getDisplay().timerExec(LAYOUT_MILLISECONDS, this::showColumn);
  }

  private void showColumn() {
    if (!table.isDisposed() && isOnCell()) {
      table.showColumn(table.getColumn(column));
    }
  }
}
