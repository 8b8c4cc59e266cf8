package org.sluice.ui.wizards.source;

import java.util.List;
import java.util.function.BiConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.sluice.ui.LongTable;

/** A long table of texts, whose rows can be ticked and of which one can be selected. */
public final class TickList extends LongTable<TickList.Row> {
  /** A row, with a text for each heading. */
  public record Row(boolean ticked, List<String> texts) {}

  /** The listener hears the index of a row that the user has changed, and whether it is ticked. */
  public TickList(Composite parent, BiConsumer<Integer, Boolean> listener, String... headings) {
    super(parent, SWT.SINGLE | SWT.CHECK);
    for (int index = 0; index < headings.length; index++) {
      int column = index;
      addColumn(headings[column], row -> row.texts().get(column));
    }
    onTick(Row::ticked, listener);
    show(List.of());
  }

  /** The index of the selected row, or -1. */
  public int selectedIndex() {
    return table().getSelectionIndex();
  }

  public void select(int index) {
    select(List.of(index));
  }
}
