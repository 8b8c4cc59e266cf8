package org.sluice.ui.wizards.discover;

import static java.util.Objects.requireNonNullElse;
import static org.eclipse.jface.widgets.WidgetFactory.button;
import static org.eclipse.jface.widgets.WidgetFactory.label;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.sluice.design.discover.SourceField;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.ValueType;
import org.sluice.ui.wizards.page.Verdict;

/** Edits the selected field of a layout. */
final class FieldPanel extends Composite {
  private static final int COLUMNS = 4;
  private static final int NUMBER_WIDTH = 48;
  private static final List<DataType> TYPES =
      Stream.of(DataType.values()).filter(DataType::isDeclarable).toList();

  private final Consumer<SourceField> edited;
  private final Text name;
  private final Combo type;
  private final Text dateFormat;
  private final Text position;
  private final Text size;
  private final Button personal;
  private @Nullable SourceField shown;

  FieldPanel(Composite parent, Consumer<SourceField> edited) {
    super(parent, SWT.NONE);
    this.edited = edited;
    GridLayoutFactory.fillDefaults().numColumns(COLUMNS).spacing(8, 4).applyTo(this);
    name = text("N&ame:", COLUMNS - 1);
    label(SWT.NONE).text("&Type:").create(this);
    type = new Combo(this, SWT.READ_ONLY);
    TYPES.forEach(each -> type.add(each.name()));
    GridDataFactory.fillDefaults().span(COLUMNS - 1, 1).applyTo(type);
    type.addListener(SWT.Modify, _ -> report());
    dateFormat = text("Date format:", COLUMNS - 1);
    dateFormat.setToolTipText(
        "For a spelling that the type does not read by itself, such as %d/%m/%y");
    position = text("Pos&ition:", 1);
    size = text("Si&ze:", 1);
    personal =
        button(SWT.CHECK)
            .text("Persona&l: no job may write it unmasked")
            .onSelect(_ -> report())
            .create(this);
    GridDataFactory.fillDefaults().span(COLUMNS, 1).applyTo(personal);
  }

  private Text text(String title, int columns) {
    label(SWT.NONE).text(title).create(this);
    var text = new Text(this, SWT.BORDER);
    GridDataFactory.fillDefaults()
        .span(columns, 1)
        .grab(true, false)
        .hint(NUMBER_WIDTH, SWT.DEFAULT)
        .applyTo(text);
    text.addListener(SWT.Modify, _ -> report());
    return text;
  }

  void show(SourceField field) {
    shown = null;
    name.setText(field.name());
    type.select(TYPES.indexOf(field.type().dataType()));
    dateFormat.setText(requireNonNullElse(field.type().format(), ""));
    dateFormat.setEnabled(field.type().kind().isTemporal());
    position.setText(Integer.toString(field.position()));
    size.setText(Objects.toString(field.size(), ""));
    personal.setSelection(field.personal());
    shown = field;
  }

  Verdict verdict() {
    boolean numbers =
        position.getText().matches("[1-9]\\d{0,7}") && size.getText().matches("([1-9]\\d{0,7})?");
    return numbers
        ? Verdict.FINE
        : Verdict.wrong("A position and a size are whole numbers from 1. The size may be empty.");
  }

  private void report() {
    SourceField field = shown;
    if (field == null || type.getSelectionIndex() < 0 || !verdict().complete()) {
      return;
    }
    DataType chosen = TYPES.get(type.getSelectionIndex());
    dateFormat.setEnabled(chosen.kind().isTemporal());
    String format =
        dateFormat.getEnabled() && !dateFormat.getText().isEmpty() ? dateFormat.getText() : null;
    edited.accept(
        field
            .withName(name.getText().strip())
            .withType(new ValueType(chosen, format, false))
            .withPlace(
                Integer.parseInt(position.getText()),
                size.getText().isEmpty() ? null : Integer.valueOf(size.getText()))
            .withPersonal(personal.getSelection()));
  }
}
