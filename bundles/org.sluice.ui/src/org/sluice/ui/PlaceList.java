package org.sluice.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.TableColumn;

/** A table of two columns, whose rows lead to a place in a file on Enter or a double click. */
public final class PlaceList extends Composite {
  private static final int FIRST_COLUMN_WIDTH = 120;
  private static final int COLUMN_GAP = 16;

  /** A row, and how to go to its place. */
  public record Place(String name, String detail, Runnable open) {}

  private final TableViewer viewer;

  public PlaceList(Composite parent, String nameHeading, String detailHeading) {
    super(parent, SWT.NONE);
    viewer = new TableViewer(this, SWT.SINGLE | SWT.FULL_SELECTION);
    viewer.getTable().setHeaderVisible(true);
    viewer.getTable().setHeaderForeground(viewer.getTable().getForeground());
    viewer.setContentProvider(ArrayContentProvider.getInstance());
    viewer.addOpenListener(_ -> selected().ifPresent(place -> place.open().run()));
    addColumn(nameHeading, Place::name);
    addColumn(detailHeading, Place::detail);
    setLayout(new FillLayout());
  }

  private void addColumn(String heading, Function<Place, String> text) {
    var column = new TableViewerColumn(viewer, SWT.NONE);
    column.getColumn().setText(heading);
    column.getColumn().setWidth(FIRST_COLUMN_WIDTH);
    column.setLabelProvider(ColumnLabelProvider.createTextProvider(row -> text.apply((Place) row)));
  }

  /** Tells the listener of each row that is selected. */
  public void onSelect(Consumer<Place> listener) {
    viewer.addSelectionChangedListener(_ -> selected().ifPresent(listener));
  }

  private Optional<Place> selected() {
    return Optional.ofNullable((Place) viewer.getStructuredSelection().getFirstElement());
  }

  public void show(List<Place> places) {
    viewer.setInput(places);
    for (TableColumn column : viewer.getTable().getColumns()) {
      column.pack();
      column.setWidth(column.getWidth() + COLUMN_GAP);
    }
  }
}
