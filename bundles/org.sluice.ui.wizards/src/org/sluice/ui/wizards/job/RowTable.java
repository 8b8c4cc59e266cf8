package org.sluice.ui.wizards.job;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.sluice.ui.LongTable;

/** A page's table, which takes the room that its grid has to spare. */
final class RowTable<T> {
  private static final Point LEAST_SIZE = new Point(70, 60);

  private final LongTable<T> list;
  private List<T> rows = List.of();

  /** The style is {@code SWT.SINGLE} or {@code SWT.MULTI}, perhaps with {@code SWT.CHECK}. */
  RowTable(Composite parent, int style) {
    list = new LongTable<>(parent, style);
    GridDataFactory.fillDefaults().grab(true, true).hint(LEAST_SIZE).applyTo(list);
  }

  GridData room() {
    return (GridData) list.getLayoutData();
  }

  void addColumn(String heading, Function<T, String> text) {
    list.addColumn(heading, text);
  }

  /** Gives the check boxes their meaning. */
  void onTick(Predicate<T> ticked, BiConsumer<T, Boolean> listener) {
    list.onTick(ticked, (index, state) -> listener.accept(rows.get(index), state));
  }

  void onSelect(Runnable listener) {
    list.onSelect(listener);
  }

  void onOpen(Runnable listener) {
    list.onOpen(listener);
  }

  void show(List<T> shown) {
    rows = List.copyOf(shown);
    list.show(rows);
  }

  List<T> selection() {
    return list.selectedRows();
  }

  Optional<T> selected() {
    return selection().stream().findFirst();
  }

  /** The first selected row's index, or -1. */
  int selectedIndex() {
    return list.table().getSelectionIndex();
  }

  /** Selects this row, or the nearest that there is. */
  void select(int index) {
    list.table().setSelection(Math.min(Math.max(index, 0), rows.size() - 1));
  }

  void deselect() {
    list.table().deselectAll();
  }
}
