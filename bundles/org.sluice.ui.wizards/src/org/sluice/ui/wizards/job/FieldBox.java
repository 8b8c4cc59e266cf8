package org.sluice.ui.wizards.job;

import java.util.Arrays;
import java.util.List;
import org.eclipse.jface.fieldassist.AutoCompleteField;
import org.eclipse.jface.fieldassist.ComboContentAdapter;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.sluice.engine.plan.ValueType;

/** A field's name, picked or typed. Of very many, those past the list are offered as one types. */
final class FieldBox {
  /** A native list of a thousand entries takes most of a second to fill. */
  private static final int MOST_LISTED = 100;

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
    String[] names = fields.stream().map(FieldPicker.Entry::reference).toArray(String[]::new);
    box.setItems(Arrays.copyOf(names, Math.min(names.length, MOST_LISTED)));
    if (names.length > MOST_LISTED) {
      var _ = new AutoCompleteField(box, new ComboContentAdapter(), names);
    }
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
