package org.sluice.ui.wizards.job;

import java.util.List;
import java.util.Locale;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.sluice.design.job.DraftSource;
import org.sluice.design.job.JobDraft;
import org.sluice.engine.plan.ValueType;
import org.sluice.ui.Forms;

/**
 * A list of fields under a caption, with a box that narrows it to the names that hold some text.
 */
final class FieldPicker {
  /** A field as a script refers to it. */
  record Entry(String reference, ValueType type) {}

  private final Text search;
  private final RowTable<Entry> table;
  private List<Entry> all = List.of();

  FieldPicker(Composite parent, String title, String heading, int style) {
    Composite box = Grids.filling(parent, 2);
    Grids.caption(box, title);
    search = Forms.unstyled(new Text(box, SWT.BORDER | SWT.SEARCH | SWT.ICON_CANCEL));
    search.setMessage("Find a field");
    GridDataFactory.fillDefaults().grab(true, false).hint(80, SWT.DEFAULT).applyTo(search);
    table = new RowTable<>(box, style);
    table.room().horizontalSpan = 2;
    table.addColumn(heading, Entry::reference);
    table.addColumn("Type", entry -> entry.type().dataType().name());
    search.addModifyListener(_ -> narrow());
  }

  static List<Entry> entriesOf(DraftSource source) {
    return source.fields().list().stream()
        .map(field -> new Entry(field.name(), field.type()))
        .toList();
  }

  /** The fields that keys and targets can use. */
  static List<Entry> entriesOf(JobDraft draft) {
    return draft.fields().stream()
        .map(field -> new Entry(field.reference(), field.type()))
        .toList();
  }

  void show(List<Entry> fields) {
    if (!fields.equals(all)) {
      all = fields;
      narrow();
    }
  }

  private void narrow() {
    String part = search.getText().strip().toUpperCase(Locale.ROOT);
    table.show(
        all.stream()
            .filter(entry -> entry.reference().toUpperCase(Locale.ROOT).contains(part))
            .toList());
    if (part.isEmpty()) {
      table.deselect();
    } else {
      table.select(0);
    }
  }

  List<String> selection() {
    return table.selection().stream().map(Entry::reference).toList();
  }

  boolean hasSelection() {
    return table.selectedIndex() >= 0;
  }

  /** Also hears of Enter in the search box. */
  void onOpen(Runnable listener) {
    table.onOpen(listener);
    search.addListener(
        SWT.Traverse,
        event -> {
          if (event.detail == SWT.TRAVERSE_RETURN && !search.getText().isBlank()) {
            event.doit = false;
            search.selectAll();
            listener.run();
          }
        });
  }
}
