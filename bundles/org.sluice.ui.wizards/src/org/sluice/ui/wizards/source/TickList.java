package org.sluice.ui.wizards.source;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** A table whose rows can be ticked. Only those in view are made, so there may be thousands. */
public final class TickList extends Composite {
  private static final int PADDING = 24;
  private static final int BOX_WIDTH = 28;
  private static final int WIDEST = 420;

  private final Table table;
  private List<Row> rows = List.of();

  /** A row, with a text for each heading. */
  public record Row(boolean ticked, List<String> texts) {}

  /** Hears that the user has ticked a row, or taken its tick away. */
  public interface TickListener {
    void ticked(int index, boolean ticked);
  }

  public TickList(Composite parent, TickListener listener, String... headings) {
    super(parent, SWT.NONE);
    setLayout(new FillLayout());
    table = new Table(this, SWT.CHECK | SWT.VIRTUAL | SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER);
    table.setHeaderVisible(true);
    table.setHeaderForeground(table.getForeground());
    Stream.of(headings).forEach(heading -> new TableColumn(table, SWT.LEFT).setText(heading));
    table.addListener(SWT.SetData, event -> fill((TableItem) event.item, rows.get(event.index)));
    table.addListener(
        SWT.Selection,
        event -> {
          if (event.detail == SWT.CHECK) {
            var item = (TableItem) event.item;
            listener.ticked(table.indexOf(item), item.getChecked());
          }
        });
    fitColumns();
  }

  public void onSelect(Runnable listener) {
    table.addListener(SWT.Selection, _ -> listener.run());
  }

  /** The index of the selected row, or -1. */
  public int selected() {
    return table.getSelectionIndex();
  }

  public void select(int index) {
    table.setSelection(index);
  }

  public void show(List<Row> shown) {
    List<Row> before = rows;
    rows = List.copyOf(shown);
    table.setItemCount(rows.size());
    for (int index = 0; index < Math.min(before.size(), rows.size()); index++) {
      if (!before.get(index).equals(rows.get(index))) {
        table.clear(index);
      }
    }
    fitColumns();
  }

  private static void fill(TableItem item, Row row) {
    item.setChecked(row.ticked());
    item.setText(
        row.texts().stream().map(text -> text.replaceAll("\\R", " ")).toArray(String[]::new));
  }

  private void fitColumns() {
    var gc = new GC(table);
    for (int index = 0; index < table.getColumnCount(); index++) {
      int column = index;
      TableColumn header = table.getColumn(column);
      String longest =
          rows.stream()
              .map(row -> row.texts().get(column))
              .max(Comparator.comparingInt(String::length))
              .orElse("");
      int text =
          Math.max(gc.textExtent(header.getText()).x * 8 / 7, gc.textExtent(longest).x * 9 / 8);
      header.setWidth(Math.min(WIDEST, text + PADDING + (column == 0 ? BOX_WIDTH : 0)));
    }
    gc.dispose();
  }
}
