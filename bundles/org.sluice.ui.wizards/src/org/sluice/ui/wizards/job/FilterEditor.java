package org.sluice.ui.wizards.job;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.sluice.design.guide.Comparison;
import org.sluice.design.job.RowFilter;
import org.sluice.ui.Forms;

/** A section's filters as text, and a row that writes a condition for those who know no syntax. */
final class FilterEditor {
  private record Line(DropDown<Boolean> keeps, Text condition) {}

  private final List<Line> lines = new ArrayList<>();
  private final FieldBox field;
  private final DropDown<Comparison> comparison;
  private final Text value;

  FilterEditor(Composite parent, List<RowFilter> filters, List<FieldPicker.Entry> fields) {
    Composite builder = Grids.compact(parent, 7);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(builder);
    field = new FieldBox(builder, "&Field:", fields);
    field.control().select(0);

    comparison = new DropDown<>(builder, List.of(Comparison.values()), Comparison::wording);
    value = Forms.field(builder, "&Value:", SWT.NONE, 1);
    ((GridData) value.getLayoutData()).widthHint = 80;
    comparison.onSelect(chosen -> value.setEnabled(chosen.takesValue()));
    Forms.button(builder, "&Add", () -> add(Comparison::and)).setEnabled(!fields.isEmpty());
    Forms.button(builder, "Add with O&R", () -> add(Comparison::or)).setEnabled(!fields.isEmpty());

    Composite list = Grids.compact(parent, 3);
    for (RowFilter filter : filters.isEmpty() ? List.of(new RowFilter(true, "")) : filters) {
      lines.add(lineOf(list, filter));
    }
    GridDataFactory.fillDefaults()
        .hint(SWT.DEFAULT, 10)
        .applyTo(new Label(parent, SWT.SEPARATOR | SWT.HORIZONTAL));
  }

  private static Line lineOf(Composite list, RowFilter filter) {
    DropDown<Boolean> keeps =
        new DropDown<>(
            list, List.of(true, false), keep -> keep ? "Keep only the rows" : "Leave out the rows");
    keeps.select(filter.include());
    Text condition = Forms.field(list, "&where:", SWT.NONE, 1);
    condition.setMessage("No filter. Add a test with the row above, or type a condition");
    condition.setText(filter.condition());
    return new Line(keeps, condition);
  }

  private void add(BinaryOperator<String> joint) {
    Text condition = lines.getLast().condition();

    String test = comparison.selected().spell(field.reference(), field.type(), value.getText());
    condition.setText(joint.apply(condition.getText(), test));
  }

  List<RowFilter> filters() {
    return lines.stream()
        .filter(line -> !line.condition().getText().isBlank())
        .map(line -> new RowFilter(line.keeps().selected(), line.condition().getText().strip()))
        .toList();
  }
}
