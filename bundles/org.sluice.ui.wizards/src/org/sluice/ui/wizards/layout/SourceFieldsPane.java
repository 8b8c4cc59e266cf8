package org.sluice.ui.wizards.layout;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.sluice.design.job.RecordField;
import org.sluice.ui.Forms;
import org.sluice.ui.Icon;
import org.sluice.ui.LongTable;

/** The fields that a target can take. */
final class SourceFieldsPane extends Composite {
  private final List<RecordField> fields;
  private final LongTable<RecordField> list;
  private final Button add;
  private final Button addRest;
  private final Set<String> unused = new LinkedHashSet<>();

  /** The listener gets the fields that the user wants added. */
  SourceFieldsPane(Composite parent, List<RecordField> fields, Consumer<List<String>> onAdd) {
    super(parent, SWT.NONE);
    this.fields = fields;
    GridLayoutFactory.fillDefaults().numColumns(3).spacing(6, 4).applyTo(this);
    var caption = new Label(this, SWT.NONE);
    caption.setText("&Source");
    GridDataFactory.swtDefaults().grab(true, false).applyTo(caption);
    add = Forms.button(this, "&Add", () -> onAdd.accept(selected()));
    addRest = Forms.button(this, "Add A&ll", () -> onAdd.accept(List.copyOf(unused)));
    addRest.setToolTipText("Add each field that the target lacks");
    list = new LongTable<>(this);
    list.setCaption(caption);
    GridDataFactory.fillDefaults().span(3, 1).grab(true, true).hint(1, 1).applyTo(list);
    list.addColumn("Source field", RecordField::reference, _ -> Icon.FIELD.image());
    list.addColumn("Type", field -> FieldTexts.type(field.type()));
    list.addColumn("Note", this::note);
    list.onSelect(this::enable);
    list.onOpen(() -> onAdd.accept(selected()));
    setTabList(new Control[] {list, add, addRest});
  }

  Table table() {
    return list.table();
  }

  List<String> selected() {
    return list.selectedRows().stream().map(RecordField::reference).toList();
  }

  void showUnused(List<String> references) {
    unused.clear();
    unused.addAll(references);
    list.show(fields);
    enable();
  }

  private String note(RecordField field) {
    if (unused.contains(field.reference())) {
      return "Left out";
    }
    return field.personal() ? "Personal" : "";
  }

  private void enable() {
    add.setEnabled(!list.selected().isEmpty());
    addRest.setEnabled(!unused.isEmpty());
  }
}
