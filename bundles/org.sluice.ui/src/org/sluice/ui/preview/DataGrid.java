package org.sluice.ui.preview;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.preview.Table;
import org.sluice.ui.Icon;
import org.sluice.ui.Tasks;
import org.sluice.ui.ThemeColor;

/** The rows of one source or target, with a cursor that the mouse and the arrow keys move. */
public final class DataGrid extends Composite {
  /** Native tables take seconds to lay out thousands of columns. */
  public static final int MAX_FIELDS = 100;

  private static final int MAX_COLUMN_WIDTH = 600;
  private static final int CELL_PADDING = 20;
  private static final int ICON_WIDTH = 20;
  private static final int NO_FIELD = -1;

  /** Hears which cell the user has selected. */
  public interface CellListener {
    void selected(int row, int field);
  }

  private final org.eclipse.swt.widgets.Table grid;
  private final CellCursor cursor;
  private List<GridColumn> columns = List.of();
  private List<Table.Row> rows = List.of();
  private int fieldToShow = NO_FIELD;
  private CellListener listener = (_, _) -> {};

  public DataGrid(Composite parent) {
    super(parent, SWT.NONE);
    setLayout(new FillLayout());
    grid = new org.eclipse.swt.widgets.Table(this, SWT.SINGLE | SWT.FULL_SELECTION);
    grid.setHeaderVisible(true);
    grid.setLinesVisible(true);
    grid.setHeaderForeground(grid.getForeground());
    cursor = new CellCursor(grid, this::showCursor);
    grid.addListener(SWT.Paint, _ -> painted());
  }

  /** Shows the table, keeping the scroll position and the cursor if its columns are the same. */
  public void show(Table table, CellListener listener) {
    this.listener = listener;
    List<GridColumn> wanted = GridColumn.of(table.columns().stream().limit(MAX_FIELDS).toList());
    if (!wanted.equals(columns) || !table.rows().equals(rows)) {
      grid.setRedraw(false);
      if (!wanted.equals(columns)) {
        replaceColumns(wanted);
      }
      rows = table.rows();
      grid.setItemCount(rows.size());
      IntStream.range(0, rows.size()).forEach(this::fill);
      widenColumns();
      grid.setRedraw(true);
    }
    reportCursor();
  }

  public void deselect() {
    cursor.leave();
  }

  /** Scrolls a field's column into view. */
  public void showField(int field) {
    fieldToShow = field;
    grid.redraw();
  }

  /**
   * GTK can scroll to a new column only once it has laid that out, which it does before painting.
   */
  private void painted() {
    int field = fieldToShow;
    fieldToShow = NO_FIELD;
    if (field != NO_FIELD) {
      Tasks.update(grid, () -> scrollTo(field));
    }
  }

  private void scrollTo(int field) {
    IntStream.range(0, columns.size())
        .filter(index -> columns.get(index).field() == field)
        .forEach(index -> grid.showColumn(grid.getColumn(index)));
  }

  public void scrollToTop() {
    grid.setTopIndex(0);
  }

  private void replaceColumns(List<GridColumn> wanted) {
    grid.removeAll();
    for (TableColumn column : grid.getColumns()) {
      column.dispose();
    }
    columns = wanted;
    for (GridColumn column : columns) {
      // GTK stretches the last column, which would carry its numbers to the window's edge.
      boolean right = column.numeric() && !column.equals(columns.getLast());
      var header = new TableColumn(grid, right ? SWT.RIGHT : SWT.LEFT);
      header.setText(column.heading());
      header.setImage(markOf(column.role()));
      header.setToolTipText(meaningOf(column.role()));
    }
  }

  private void fill(int row) {
    TableItem item = grid.getItem(row);
    for (int i = 0; i < columns.size(); i++) {
      String value = columns.get(i).valueIn(rows.get(row));
      item.setText(i, Values.display(value));
      if (row == cursor.row() && i == cursor.column()) {
        item.setBackground(i, getDisplay().getSystemColor(SWT.COLOR_LIST_SELECTION));
        item.setForeground(i, getDisplay().getSystemColor(SWT.COLOR_LIST_SELECTION_TEXT));
      } else {
        item.setBackground(i, null);
        item.setForeground(
            i, value == null ? ThemeColor.COMMENT.color() : colorOf(columns.get(i).role()));
      }
    }
  }

  private void widenColumns() {
    var gc = new GC(grid);
    for (int i = 0; i < columns.size(); i++) {
      GridColumn column = columns.get(i);
      TableColumn header = grid.getColumn(i);
      String longest =
          rows.stream()
              .map(row -> String.valueOf(column.valueIn(row)))
              .max(comparingInt(String::length))
              .map(Values::display)
              .orElse("");
      int heading =
          gc.textExtent(column.heading()).x + (header.getImage() == null ? 0 : ICON_WIDTH);
      // Headings are often bold, and a shorter value may be a wider one.
      int width = Math.max(heading, gc.textExtent(longest).x) * 8 / 7 + CELL_PADDING;
      header.setWidth(Math.max(header.getWidth(), Math.min(width, MAX_COLUMN_WIDTH)));
    }
    gc.dispose();
  }

  private void showCursor(int rowLeft) {
    IntStream.of(rowLeft, cursor.row())
        .filter(row -> row >= 0 && row < rows.size())
        .forEach(this::fill);
    reportCursor();
  }

  private void reportCursor() {
    if (cursor.isOnCell()) {
      listener.selected(cursor.row(), columns.get(cursor.column()).field());
    }
  }

  private static @Nullable Image markOf(GridColumn.Role role) {
    return switch (role) {
      case DERIVED -> Icon.FUNCTION.image();
      case MASKED -> Icon.MASKED.image();
      case COPIED, ORIGINAL -> null;
    };
  }

  private static String meaningOf(GridColumn.Role role) {
    return switch (role) {
      case COPIED -> "As in the source";
      case DERIVED -> "Derived";
      case MASKED -> "Masked";
      case ORIGINAL -> "Before masking. This column is not written to the target.";
    };
  }

  private static @Nullable Color colorOf(GridColumn.Role role) {
    return switch (role) {
      case DERIVED, MASKED -> ThemeColor.FUNCTION.color();
      case ORIGINAL -> ThemeColor.COMMENT.color();
      case COPIED -> null;
    };
  }
}
