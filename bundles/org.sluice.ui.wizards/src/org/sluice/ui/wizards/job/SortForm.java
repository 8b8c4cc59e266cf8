package org.sluice.ui.wizards.job;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.sluice.design.guide.Step;
import org.sluice.design.guide.Summaries;
import org.sluice.design.job.JobDraft;
import org.sluice.design.job.SortKey;
import org.sluice.engine.plan.Action.Duplicates;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.ui.wizards.layout.SampleGrid;

/** The page that chooses the keys, above the rows in their order. */
final class SortForm extends StepForm {
  private final FieldPicker fields;
  private final RowTable<SortKey> keys;
  private final Button descending;
  private final Button ignoreCase;
  private final DropDown<Duplicates> duplicates;
  private final SampleGrid sample;

  SortForm(Composite parent, JobSession session) {
    super(parent, session, Step.SORT);
    Composite top = Grids.filling(this, 3);
    fields = new FieldPicker(top, "&Input Fields:", "Field", SWT.MULTI);
    fields.onOpen(() -> when(fields::hasSelection, this::add));

    Composite buttons = Grids.compact(top, 1);
    ((GridData) buttons.getLayoutData()).verticalAlignment = SWT.CENTER;
    button(buttons, "&Add Key", fields::hasSelection, this::add);
    button(buttons, "&Remove Key", this::hasKey, this::remove);
    button(buttons, "Move &Up", () -> selected() > 0, () -> move(-1));
    button(buttons, "Move Do&wn", () -> hasKey() && selected() < keys().size() - 1, () -> move(1));

    Composite right = Grids.filling(top, 1);
    Grids.caption(right, "&Key Fields. A later key breaks the ties of earlier ones:");
    keys = new RowTable<>(right, SWT.SINGLE);
    keys.addColumn("Key", SortKey::field);
    keys.addColumn("Order", Summaries::order);
    keys.onSelect(this::refresh);
    Composite ways = Grids.compact(right, 2);
    descending = way(ways, "D&escending");
    ignoreCase = way(ways, "Ignore &case");
    duplicates =
        DropDown.labelled(ways, "&Duplicates:", List.of(Duplicates.values()), SortForm::wording);
    duplicates.onSelect(kept -> session.change(draft -> draft.action().withDuplicates(kept)));

    sample = Grids.sample(this);
  }

  private Button way(Composite parent, String text) {
    Button box = Grids.checkBox(parent, text);
    enable(box, this::hasKey);
    box.addListener(SWT.Selection, _ -> restate());
    return box;
  }

  private static String wording(Duplicates duplicates) {
    return switch (duplicates) {
      case KEEP_ALL -> "Keep every row";
      case KEEP_FIRST -> "Keep the first row of each key";
      case ONLY_REPEATED -> "Keep only the rows whose key repeats";
    };
  }

  @Override
  void show(JobDraft draft) {
    Set<String> taken = keys().stream().map(SortKey::field).collect(Collectors.toSet());
    fields.show(
        FieldPicker.entriesOf(draft).stream()
            .filter(field -> !taken.contains(field.reference()))
            .toList());
    keys.show(keys());
    keys.select(selected());
    descending.setSelection(keys.selected().filter(SortKey::descending).isPresent());
    ignoreCase.setSelection(keys.selected().filter(SortKey::ignoreCase).isPresent());
    duplicates.select(draft.action().duplicates());
    duplicates.control().setEnabled(draft.action().kind() != StatementKind.REPORT);
    sample.showRecord(draft);
  }

  private List<SortKey> keys() {
    return session.draft().action().keys();
  }

  private int selected() {
    return keys.selectedIndex();
  }

  private boolean hasKey() {
    return selected() >= 0;
  }

  private void add() {
    List<SortKey> added =
        fields.selection().stream().map(field -> new SortKey(field, false, false)).toList();
    edit(keys().size(), list -> list.addAll(added));
  }

  private void remove() {
    int index = selected();
    edit(index, list -> list.remove(index));
  }

  private void move(int by) {
    int index = selected();
    edit(index + by, list -> Collections.swap(list, index, index + by));
  }

  private void restate() {
    int index = selected();
    boolean down = descending.getSelection();
    boolean anyCase = ignoreCase.getSelection();
    edit(index, list -> list.set(index, new SortKey(list.get(index).field(), down, anyCase)));
  }

  private void edit(int thenSelected, Consumer<List<SortKey>> edit) {
    changeAndSelect(
        draft -> {
          List<SortKey> list = new ArrayList<>(draft.action().keys());
          edit.accept(list);
          return session.kind().withKeys(draft, list);
        },
        keys,
        thenSelected);
  }
}
