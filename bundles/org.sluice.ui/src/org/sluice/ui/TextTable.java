package org.sluice.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.TableColumn;

/** A table with a row for each of some things, whose columns fit their text. */
public class TextTable<T> extends Composite {
  private static final int EMPTY_COLUMN_WIDTH = 120;
  private static final int COLUMN_GAP = 16;

  private final TableViewer viewer;
  private List<T> rows = List.of();

  public TextTable(Composite parent) {
    super(parent, SWT.NONE);
    viewer = new TableViewer(this, SWT.SINGLE | SWT.FULL_SELECTION);
    viewer.getTable().setHeaderVisible(true);
    viewer.getTable().setHeaderForeground(viewer.getTable().getForeground());
    viewer.setContentProvider(ArrayContentProvider.getInstance());
    setLayout(new FillLayout());
  }

  public final void addColumn(String heading, Function<T, String> text) {
    var column = new TableViewerColumn(viewer, SWT.NONE);
    column.getColumn().setText(heading);
    column.getColumn().setWidth(EMPTY_COLUMN_WIDTH);
    column.setLabelProvider(
        ColumnLabelProvider.createTextProvider(index -> text.apply(rows.get((Integer) index))));
  }

  /** Tells the listener of each row that is selected. */
  public final void onSelect(Consumer<T> listener) {
    viewer.addSelectionChangedListener(_ -> selected().ifPresent(listener));
  }

  /** Tells the listener of Enter or a double click. */
  public final void onOpen(Consumer<T> listener) {
    viewer.addOpenListener(_ -> selected().ifPresent(listener));
  }

  public final Optional<T> selected() {
    return Optional.ofNullable((Integer) viewer.getStructuredSelection().getFirstElement())
        .map(rows::get);
  }

  /** Selects a row as a user would. */
  public final void select(int index) {
    viewer.setSelection(new StructuredSelection(index), true);
  }

  public final void show(List<T> shown) {
    viewer.setSelection(StructuredSelection.EMPTY);
    rows = List.copyOf(shown);
    viewer.setInput(IntStream.range(0, rows.size()).boxed().toList());
    fitColumns();
  }

  /** Shows the rows' texts anew, and keeps the selection. */
  public final void refresh() {
    viewer.refresh();
    fitColumns();
  }

  private void fitColumns() {
    for (TableColumn column : viewer.getTable().getColumns()) {
      column.pack();
      column.setWidth(column.getWidth() + COLUMN_GAP);
    }
  }
}
