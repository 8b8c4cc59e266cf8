package org.sluice.ui.privacy.protect;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.sluice.design.protect.ColumnEntry;
import org.sluice.design.protect.ColumnId;
import org.sluice.design.protect.Decision;
import org.sluice.design.protect.Protection;
import org.sluice.design.protect.Sample;
import org.sluice.design.protect.Treatment;
import org.sluice.ui.Forms;
import org.sluice.ui.TextTable;
import org.sluice.ui.preview.DataGrid;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Verdict;

/** Shows each column's rule, lets the user change it, and shows rows before and after. */
final class RulesForm extends Form {
  private static final int SAMPLE_ROWS = 10;
  private static final int SAMPLE_COLUMNS = 8;
  private static final int COLUMNS = 4;
  private static final String VALUE = "value";

  private final PlanDraft draft;
  private final TextTable<String> tables;
  private final TextTable<Integer> columns;
  private final Combo rule;
  private final Text expression;
  private final DataGrid grid;
  private final ServerWork<Preview> sampling =
      new ServerWork<>(this, "Mask a sample", this::showPreview);
  private List<ColumnEntry> entries = List.of();
  private List<Treatment> choices = List.of();
  private @Nullable Preview preview;
  private boolean filling;

  private record Preview(org.sluice.engine.preview.Table rows, Optional<String> problem) {}

  RulesForm(Composite parent, PlanDraft draft) {
    super(parent, COLUMNS);
    this.draft = draft;
    var lists = new SashForm(this, SWT.HORIZONTAL);
    lists.setSashWidth(8);
    GridDataFactory.fillDefaults().span(COLUMNS, 1).grab(true, true).hint(1, 250).applyTo(lists);
    tables = new TextTable<>(lists);
    tables.addColumn("Table", table -> table);
    tables.addColumn("Masked", this::masked);
    tables.onSelect(this::showTable);
    columns = new TextTable<>(lists);
    columns.addColumn("Column", index -> entries.get(index).id().column());
    columns.addColumn("Type", index -> entries.get(index).type());
    columns.addColumn("In the copy", index -> ruleOf(entries.get(index)));
    columns.addColumn("Found", index -> entries.get(index).reason());
    columns.onSelect(this::showColumn);
    lists.setWeights(1, 4);
    WidgetFactory.label(SWT.NONE).text("&Rule:").create(this);
    rule = new Combo(this, SWT.READ_ONLY);
    GridDataFactory.fillDefaults().grab(true, false).hint(440, SWT.DEFAULT).applyTo(rule);
    rule.addListener(SWT.Selection, _ -> change());
    expression = Forms.field(this, "E&xpression:", SWT.NONE, 1);
    expression.setToolTipText("In it, " + VALUE + " stands for the column");
    expression.addListener(SWT.Modify, _ -> change());
    grid = new DataGrid(this);
    GridDataFactory.fillDefaults().span(COLUMNS, 1).grab(true, true).hint(1, 130).applyTo(grid);
  }

  @Override
  public void entered() {
    List<String> names = draft.get().tables();
    int first = tables.selected().map(names::indexOf).orElseGet(() -> firstWithMasks(names));
    tables.show(names);
    tables.select(Math.max(0, first));
  }

  @Override
  public Verdict verdict() {
    return sampling
        .verdict()
        .and(() -> preview == null ? Verdict.FINE : Verdict.of(preview.problem()))
        .and(this::verdictOnClear);
  }

  private Verdict verdictOnClear() {
    return entries.stream()
        .filter(entry -> entry.isClear() && !entry.reason().isEmpty())
        .findFirst()
        .map(
            entry ->
                Verdict.warning(entry.id() + " stays in the clear, though it may be personal."))
        .orElse(Verdict.FINE);
  }

  private int firstWithMasks(List<String> names) {
    return names.stream().map(name -> masked(name).isEmpty()).toList().indexOf(false);
  }

  private String masked(String table) {
    long count = draft.get().columns(table).stream().filter(entry -> !entry.isClear()).count();
    return count == 0 ? "" : Long.toString(count);
  }

  private void showTable(String table) {
    preview = null;
    columns.show(List.of());
    entries = draft.get().columns(table);
    columns.show(IntStream.range(0, entries.size()).boxed().toList());
    columns.select(Math.max(0, entries.stream().map(ColumnEntry::isClear).toList().indexOf(false)));

    sample(table);
  }

  private void showColumn(int index) {
    ColumnEntry entry = entries.get(index);
    Treatment applied = entry.applied().treatment();
    choices =
        Stream.concat(entry.choices().stream(), Stream.of(applied, Treatment.EXPRESSION))
            .distinct()
            .toList();
    filling = true;
    rule.setItems(choices.stream().map(Treatment::summary).toArray(String[]::new));
    rule.select(choices.indexOf(applied));
    expression.setText(entry.applied().expression());
    expression.setEnabled(applied == Treatment.EXPRESSION);
    filling = false;
    showRows();
  }

  private void change() {
    if (filling || columns.selected().isEmpty()) {
      return;
    }
    ColumnId id = entries.get(columns.selected().get()).id();
    Treatment chosen = choices.get(rule.getSelectionIndex());
    boolean own = chosen == Treatment.EXPRESSION;
    if (own != expression.getEnabled()) {
      filling = true;
      expression.setEnabled(own);
      expression.setText(own ? "mask(" + VALUE + ", \"*\", \"ALL\")" : "");
      filling = false;
    }
    draft.change(
        plan -> own ? plan.withExpression(id, expression.getText()) : plan.with(id, chosen));
    entries = draft.get().columns(id.table());
    columns.refresh();
    tables.refresh();
    sample(id.table());
  }

  private void sample(String table) {
    Protection plan = draft.get();
    sampling.start(
        "Masking the first rows of " + table,
        progress -> {
          Sample sample = plan.preview(table, SAMPLE_ROWS, progress);
          return new Preview(
              SampleTables.of(table, sample, plan.columns(table)),
              plan.problems().stream().findFirst().or(sample::failure));
        });
  }

  private void showPreview(Preview answer) {
    preview = answer;
    showRows();
  }

  /** From the selected column on, so that it is always in view. */
  private void showRows() {
    grid.setVisible(preview != null);
    if (preview != null) {
      int first = columns.selected().orElse(0);
      grid.show(
          preview.rows().columns(first, Math.min(entries.size(), first + SAMPLE_COLUMNS)),
          (_, _) -> {});
    }
  }

  private static String ruleOf(ColumnEntry entry) {
    if (entry.isClear()) {
      return "In the clear";
    }
    if (entry.follows()) {
      return "Masked like " + entry.leader();
    }
    Decision applied = entry.applied();
    return applied.treatment() == Treatment.EXPRESSION
        ? applied.expression()
        : applied.treatment().summary();
  }
}
