package org.sluice.ui;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.jspecify.annotations.Nullable;

/**
 * A table for thousands of rows, of which several may be selected. Only those in sight are filled.
 */
public class LongTable<T> extends Composite {
  private static final int MOST_WIDTH = 380;
  private static final int PADDING = 20;
  private static final int ICON_WIDTH = 20;

  private final Table table;
  private final List<Function<T, String>> texts = new ArrayList<>();
  private final List<Function<T, @Nullable Image>> icons = new ArrayList<>();
  private List<T> rows = List.of();
  private Predicate<T> ticked = _ -> false;

  public LongTable(Composite parent) {
    this(parent, SWT.MULTI);
  }

  /** The style is {@code SWT.SINGLE} or {@code SWT.MULTI}, perhaps with {@code SWT.CHECK}. */
  public LongTable(Composite parent, int style) {
    super(parent, SWT.NONE);
    setLayout(new FillLayout());
    table = new Table(this, style | SWT.FULL_SELECTION | SWT.VIRTUAL | SWT.BORDER);
    table.setHeaderVisible(true);
    table.setHeaderForeground(table.getForeground());
    table.addListener(
        SWT.SetData,
        event -> {
          // While rows are being removed, GTK asks for some that are gone.
          if (event.index >= 0 && event.index < rows.size()) {
            fill((TableItem) event.item, rows.get(event.index));
          }
        });
    onKey(
        SWT.MOD1,
        'a',
        () -> {
          table.selectAll();
          table.notifyListeners(SWT.Selection, new Event());
        });
  }

  /** For a menu, or for drag and drop. */
  public Table table() {
    return table;
  }

  public void addColumn(String heading, Function<T, String> text) {
    addColumn(heading, text, _ -> null);
  }

  public void addColumn(
      String heading, Function<T, String> text, Function<T, @Nullable Image> icon) {
    new TableColumn(table, SWT.LEFT).setText(heading);
    texts.add(text);
    icons.add(icon);
  }

  /** Gives the check boxes their meaning. The listener hears a row's index, and its new state. */
  public void onTick(Predicate<T> isTicked, BiConsumer<Integer, Boolean> listener) {
    ticked = isTicked;
    table.addListener(
        SWT.Selection,
        event -> {
          if (event.detail == SWT.CHECK && event.item instanceof TableItem item) {
            listener.accept(table.indexOf(item), item.getChecked());
          }
        });
  }

  /** Keeps the scroll position, and the selection as far as those indexes remain. */
  public void show(List<T> shown) {
    rows = List.copyOf(shown);
    table.setItemCount(rows.size());
    table.clearAll();
    var gc = new GC(table);
    for (int i = 0; i < texts.size(); i++) {
      TableColumn column = table.getColumn(i);
      String longest =
          rows.stream().map(texts.get(i)).max(Comparator.comparingInt(String::length)).orElse("");
      Function<T, @Nullable Image> icon = icons.get(i);
      int iconWidth = rows.stream().anyMatch(row -> icon.apply(row) != null) ? ICON_WIDTH : 0;
      // Headings are often bold, and a shorter value may be a wider one.
      int width = Math.max(gc.textExtent(column.getText()).x, gc.textExtent(longest).x) * 8 / 7;
      int boxWidth = i == 0 && (table.getStyle() & SWT.CHECK) != 0 ? ICON_WIDTH : 0;
      column.setWidth(
          Math.max(
              column.getWidth(), Math.min(width + boxWidth + iconWidth + PADDING, MOST_WIDTH)));
    }
    gc.dispose();
  }

  /** The indexes of the selected rows, in order. */
  public List<Integer> selected() {
    return IntStream.of(table.getSelectionIndices()).sorted().boxed().toList();
  }

  public List<T> selectedRows() {
    return selected().stream().map(rows::get).toList();
  }

  /** Selects rows, and scrolls to them. No listener hears of it. */
  public void select(Collection<Integer> indexes) {
    table.setSelection(indexes.stream().mapToInt(Integer::intValue).toArray());
  }

  public void onSelect(Runnable listener) {
    table.addListener(SWT.Selection, _ -> listener.run());
  }

  /** Tells the listener of a double click or of Enter, which then does not close a dialog. */
  public void onOpen(Runnable listener) {
    table.addListener(SWT.DefaultSelection, _ -> listener.run());
    table.addListener(SWT.Traverse, event -> event.doit &= event.detail != SWT.TRAVERSE_RETURN);
  }

  /** Has the key that a caption underlines lead here, though other controls stand between them. */
  public void setCaption(Label caption) {
    caption.addTraverseListener(
        event -> {
          if (event.detail == SWT.TRAVERSE_MNEMONIC && event.doit) {
            event.detail = SWT.TRAVERSE_NONE;
            table.setFocus();
          }
        });
  }

  /** The modifiers and the key are as in a key event. */
  public void onKey(int modifiers, int key, Runnable listener) {
    table.addListener(
        SWT.KeyDown,
        event -> {
          if ((event.stateMask & SWT.MODIFIER_MASK) == modifiers && event.keyCode == key) {
            event.doit = false;
            listener.run();
          }
        });
  }

  private void fill(TableItem item, T row) {
    item.setChecked(ticked.test(row));
    for (int i = 0; i < texts.size(); i++) {
      item.setText(i, texts.get(i).apply(row).replaceAll("\\s*\\R\\s*", " "));
      Image icon = icons.get(i).apply(row);
      if (icon != null) {
        item.setImage(i, icon);
      }
    }
  }
}
