package org.sluice.ui.privacy.protect;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.sluice.design.protect.Protection;
import org.sluice.design.protect.TablePlan;
import org.sluice.stores.sql.copy.Subset;
import org.sluice.ui.Forms;
import org.sluice.ui.TextTable;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Verdict;

/** Reads the source, and asks which rows of each table are to be copied. */
final class SubsetForm extends Form {
  private static final List<TablePlan.Rows> CHOICES = List.of(TablePlan.Rows.values());

  private final PlanDraft draft;
  private final Supplier<Order> order;
  private final TextTable<String> tables;
  private final Combo rows;
  private final Text condition;
  private final ServerWork<Runnable> work =
      new ServerWork<>(this, "Read the source", Runnable::run);
  private Map<String, Subset.Extent> extents = Map.of();
  private boolean filling;

  SubsetForm(Composite parent, PlanDraft draft, Supplier<Order> order) {
    super(parent, 2);
    this.draft = draft;
    this.order = order;
    tables = new TextTable<>(this);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(1, 1).applyTo(tables);
    tables.addColumn("Table", table -> table);
    tables.addColumn(
        "The copy has", table -> extent(extents.getOrDefault(table, Subset.Extent.ALL)));
    tables.addColumn("Condition", table -> draft.get().plan().table(table).where());
    tables.onSelect(this::showTable);
    WidgetFactory.label(SWT.NONE).text("&Rows:").create(this);
    rows = new Combo(this, SWT.READ_ONLY);
    CHOICES.forEach(choice -> rows.add(label(choice)));
    rows.addListener(SWT.Selection, _ -> change());
    condition = Forms.field(this, "C&ondition:", SWT.NONE, 1);
    condition.setMessage("SQL, as after WHERE: country = 'NO'");
    condition.addListener(SWT.Modify, _ -> change());
    Forms.paragraph(
        this,
        "The copy holds the rows that match, the rows that depend on them, and every row that those refer to. Tables that have nothing to do with them are copied whole. Each run works this out anew.");
  }

  @Override
  public void entered() {
    Order asked = order.get();
    if (asked.equals(draft.order())) {
      return;
    }
    draft.discard();
    tables.show(List.of());
    rows.setEnabled(false);
    condition.setEnabled(false);
    work.start(
        "Connecting",
        progress -> {
          Protection proposed = asked.propose(progress);
          return () -> showPlan(asked, proposed);
        });
  }

  @Override
  public Verdict verdict() {
    return work.verdict().and(() -> draft.order() == null ? Verdict.missing("") : Verdict.FINE);
  }

  private void showPlan(Order asked, Protection proposed) {
    draft.start(asked, proposed);
    extents = proposed.extents();
    tables.show(proposed.tables());
    tables.select(0);
  }

  private void showTable(String table) {
    TablePlan plan = draft.get().plan().table(table);
    filling = true;
    rows.select(CHOICES.indexOf(plan.rows()));
    condition.setText(plan.where());
    filling = false;
    rows.setEnabled(true);
    condition.setEnabled(plan.rows() == TablePlan.Rows.SUBSET);
  }

  private void change() {
    Optional<String> table = tables.selected();
    if (filling || table.isEmpty()) {
      return;
    }
    TablePlan.Rows chosen = CHOICES.get(rows.getSelectionIndex());
    condition.setEnabled(chosen == TablePlan.Rows.SUBSET);
    String where = condition.getEnabled() ? condition.getText().strip() : "";
    draft.change(plan -> plan.withRows(table.get(), chosen, where));
    Protection changed = draft.get();
    extents = changed.extents();
    tables.refresh();
    work.start(
        "Checking the condition",
        _ -> {
          ServerWork.requireNone(changed.verifyConditions());
          return () -> {};
        });
  }

  private static String label(TablePlan.Rows choice) {
    return switch (choice) {
      case SUBSET -> "As the conditions say";
      case ALL -> "All, whatever the conditions";
      case NONE -> "None";
    };
  }

  private static String extent(Subset.Extent extent) {
    return switch (extent) {
      case ALL -> "All rows";
      case SOME -> "Some rows";
      case NONE -> "No rows";
    };
  }
}
