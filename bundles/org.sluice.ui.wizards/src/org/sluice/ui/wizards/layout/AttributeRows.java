package org.sluice.ui.wizards.layout;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.sluice.design.job.FieldDefinition;
import org.sluice.design.job.FieldEdit;
import org.sluice.design.job.FieldValue;
import org.sluice.engine.plan.DataType;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.catalog.TypeName;
import org.sluice.ui.Forms;
import org.sluice.ui.wizards.page.Verdict;

/** All that the field editor asks of a field, but for its value. */
final class AttributeRows {
  private static final String NO_TYPE = "(that of the value)";
  private static final int NUMBER_WIDTH = 40;

  private final FieldDefinition start;
  private final boolean needsName;
  private final boolean inTarget;
  private final Text name;
  private final Combo type;
  private final Text position;
  private final Text size;
  private final Text precision;
  private final @Nullable Text column;
  private final Button mark;

  /** A name that jobs share through a layout file is changed by Rename, which reaches them all. */
  AttributeRows(Composite parent, FieldEdit edit, boolean mayRename) {
    start = edit.definition();
    needsName = edit.isNew() || !start.name().isEmpty();
    inTarget = edit.fields().part() == Part.OUTPUT;
    var rows = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(6).spacing(8, 6).applyTo(rows);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(rows);
    name = text(rows, "&Name:", start.name(), 3);
    name.setEditable(mayRename);
    name.setToolTipText(
        mayRename ? null : "Source > Rename changes the name in every job that uses it.");
    new Label(rows, SWT.NONE).setText("T&ype:");
    type = new Combo(rows, SWT.READ_ONLY);
    type.add(NO_TYPE);
    TypeName.ALL.entries().forEach(each -> type.add(each.name()));
    DataType stated = start.type();
    type.setText(stated == null ? NO_TYPE : stated.name());
    GridDataFactory.fillDefaults().applyTo(type);
    position = text(rows, "&Position:", start.position(), 1);
    size = text(rows, "Si&ze:", start.size(), 1);
    precision = text(rows, "Deci&mals:", start.precision(), 1);
    column = edit.fields().hasColumns() ? text(rows, "Col&umn:", start.column(), 5) : null;
    if (column != null) {
      column.setMessage("the name outside the script, if not the field's");
    }
    mark = new Button(rows, SWT.CHECK);
    mark.setText(
        inTarget
            ? "Keep c&lear: a personal value may leave here unprotected"
            : "Persona&l: it may reach a target only under protection");
    mark.setSelection(inTarget ? start.clear() : start.personal());
    GridDataFactory.swtDefaults().span(6, 1).applyTo(mark);
  }

  Verdict verdict() {
    return needsName && name.getText().isBlank()
        ? Verdict.missing("Give the field a name.")
        : Verdict.FINE;
  }

  FieldDefinition definition(FieldValue value) {
    TypeName chosen = TypeName.ALL.find(type.getText());
    return new FieldDefinition(
        name.getText().strip(),
        value,
        chosen == null ? null : chosen.type(),
        position.getText().strip(),
        size.getText().strip(),
        precision.getText().strip(),
        column == null || column.getText().equals(oneLine(start.column()))
            ? start.column()
            : column.getText(),
        inTarget ? start.personal() : mark.getSelection(),
        inTarget ? mark.getSelection() : start.clear());
  }

  private static Text text(Composite parent, String label, String value, int columns) {
    Text text = Forms.field(parent, label, SWT.NONE, columns);
    ((GridData) text.getLayoutData()).widthHint = NUMBER_WIDTH;
    text.setText(oneLine(value));
    return text;
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\R", "↵");
  }
}
