package org.sluice.ui.wizards.rule;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.sluice.ui.Forms;
import org.sluice.ui.wizards.source.TickList;

/** A list of things that can be ticked, one by one or all at once. */
final class Ticks<T> extends Composite {
  private final TickList list;
  private final Function<T, List<String>> texts;
  private final Runnable listener;
  private final BitSet ticks = new BitSet();
  private List<T> things = List.of();
  private List<List<String>> rows = List.of();

  /** The listener hears of each change of the ticks by the user. */
  Ticks(Composite parent, Function<T, List<String>> texts, Runnable listener, String... headings) {
    super(parent, SWT.NONE);
    this.texts = texts;
    this.listener = listener;
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(this);
    list = new TickList(this, (index, ticked) -> tick(index, index + 1, ticked), headings);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(0, 0).applyTo(list);
    Forms.button(this, "Tick &All", () -> tick(0, things.size(), true));
    GridDataFactory.swtDefaults()
        .applyTo(Forms.button(this, "Tick N&one", () -> tick(0, things.size(), false)));
  }

  /** Selects the first. */
  void show(List<T> shown, Predicate<T> ticked) {
    things = List.copyOf(shown);
    rows = things.stream().map(texts).toList();
    ticks.clear();
    IntStream.range(0, things.size())
        .filter(index -> ticked.test(things.get(index)))
        .forEach(ticks::set);
    refresh();
    list.select(0);
  }

  boolean isEmpty() {
    return things.isEmpty();
  }

  List<T> ticked() {
    return ticks.stream().mapToObj(things::get).toList();
  }

  Optional<T> selected() {
    return Optional.of(list.selectedIndex()).filter(index -> index >= 0).map(things::get);
  }

  void onSelect(Runnable selectionListener) {
    list.onSelect(selectionListener);
  }

  private void tick(int from, int to, boolean ticked) {
    ticks.set(from, to, ticked);
    refresh();
    listener.run();
  }

  private void refresh() {
    list.show(
        IntStream.range(0, rows.size())
            .mapToObj(index -> new TickList.Row(ticks.get(index), rows.get(index)))
            .toList());
  }
}
