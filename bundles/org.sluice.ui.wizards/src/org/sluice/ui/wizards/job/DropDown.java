package org.sluice.ui.wizards.job;

import static org.eclipse.jface.widgets.WidgetFactory.label;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** A drop-down list of things, each known by its words. */
final class DropDown<T> {
  private final Combo list;
  private final Function<T, String> wording;
  private List<T> choices = List.of();

  /** Takes one cell of the parent's grid. The first choice is selected. */
  DropDown(Composite parent, List<T> choices, Function<T, String> wording) {
    this.wording = wording;
    list = new Combo(parent, SWT.READ_ONLY);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).applyTo(list);
    offer(choices);
  }

  /** Takes two cells. */
  static <T> DropDown<T> labelled(
      Composite parent, String name, List<T> choices, Function<T, String> wording) {
    label(SWT.NONE).text(name).create(parent);
    return new DropDown<>(parent, choices, wording);
  }

  void offer(List<T> offered) {
    if (!offered.equals(choices)) {
      choices = List.copyOf(offered);
      list.setItems(choices.stream().map(wording).toArray(String[]::new));
      list.select(0);
    }
  }

  /** There must be a choice. */
  T selected() {
    return choices.get(Math.max(list.getSelectionIndex(), 0));
  }

  void select(T choice) {
    list.select(choices.indexOf(choice));
  }

  /** Tells the listener of what the user selects. */
  void onSelect(Consumer<T> listener) {
    list.addListener(SWT.Selection, _ -> listener.accept(selected()));
  }

  Combo control() {
    return list;
  }
}
