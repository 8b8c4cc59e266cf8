package org.sluice.ui.wizards.job;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.sluice.design.guide.Totals;
import org.sluice.design.job.Aggregate;
import org.sluice.engine.plan.Kind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.ui.Forms;

/** A target's sums, counts and the like, and a row that adds one. */
final class AggregateEditor {
  private final List<Aggregate> aggregates;
  private final RowTable<Aggregate> table;
  private final DropDown<StatementKind> function;
  private final FieldBox from;
  private final FieldBox group;
  private final Button running;
  private final List<String> references;

  AggregateEditor(Composite parent, List<Aggregate> atFirst, List<FieldPicker.Entry> fields) {
    aggregates = new ArrayList<>(atFirst);
    references = fields.stream().map(FieldPicker.Entry::reference).toList();
    Composite entry = Grids.compact(parent, 7);
    function = new DropDown<>(entry, Totals.FUNCTIONS, Totals::wording);
    from = new FieldBox(entry, "&of:", fields);
    fields.stream()
        .filter(field -> field.type().kind() == Kind.NUMBER)
        .reduce((_, later) -> later)
        .ifPresent(number -> from.control().setText(number.reference()));
    function.onSelect(chosen -> from.control().setEnabled(chosen != StatementKind.COUNT));
    group = new FieldBox(entry, "for &each:", fields);

    running = Grids.checkBox(entry, "R&unning");
    Forms.button(entry, "&Add Aggregate", this::add).setEnabled(!fields.isEmpty());

    Composite list = Grids.filling(parent, 2);
    table = new RowTable<>(list, SWT.SINGLE);
    table.addColumn("Result", Aggregate::name);
    table.addColumn("Aggregate", Totals::wording);
    table.room().heightHint = 110;
    table.show(aggregates);
    Forms.button(Grids.compact(list, 1), "&Remove", this::remove);
    Forms.paragraph(
        parent,
        "Unless it is running, the target gets one row for each group, or one in all. Sort by the field that groups.");
  }

  private void add() {
    aggregates.add(
        Totals.of(
            function.selected(),
            from.reference(),
            group.reference(),
            running.getSelection(),
            Stream.concat(references.stream(), aggregates.stream().map(Aggregate::name)).toList()));
    table.show(aggregates);
  }

  private void remove() {
    table.selected().ifPresent(aggregates::remove);
    table.show(aggregates);
  }

  List<Aggregate> aggregates() {
    return List.copyOf(aggregates);
  }
}
