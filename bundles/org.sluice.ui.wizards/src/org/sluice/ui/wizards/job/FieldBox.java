package org.sluice.ui.wizards.job;

import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.sluice.engine.plan.ValueType;
import org.sluice.ui.wizards.page.NameList;

/** A field's name, picked or typed. */
final class FieldBox {

  private final Combo box;
  private final List<FieldPicker.Entry> fields;

  /** Takes two cells of the parent's grid. */
  FieldBox(Composite parent, String label, List<FieldPicker.Entry> fields) {
    this.fields = fields;
    Grids.caption(parent, label);
    box = new Combo(parent, SWT.DROP_DOWN);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(160, SWT.DEFAULT)
        .applyTo(box);
    new NameList(box).offer(fields.stream().map(FieldPicker.Entry::reference).toList());
  }

  /** Empty for none. */
  String reference() {
    return box.getText().strip();
  }

  /** Text, if there is no such field. */
  ValueType type() {
    return fields.stream()
        .filter(field -> field.reference().equalsIgnoreCase(reference()))
        .map(FieldPicker.Entry::type)
        .findFirst()
        .orElse(ValueType.TEXT);
  }

  Combo control() {
    return box;
  }
}
