package org.sluice.ui.privacy.risk;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.sluice.design.discover.SourceField;
import org.sluice.design.risk.Generalisation;
import org.sluice.design.risk.Question;
import org.sluice.ui.privacy.chart.Labels;

/** Asks for the quasi-identifiers, how each is generalised, and the sensitive column. */
final class QuestionPanel extends Composite {
  private static final String NONE = "(none)";

  private final Table columns;
  private final Combo way;
  private final Combo sensitive;
  private final Map<SourceField, Generalisation> ways = new HashMap<>();
  private List<SourceField> fields = List.of();

  QuestionPanel(Composite parent, Runnable changed) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 6).applyTo(this);
    var holder = new Composite(this, SWT.NONE);
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(0, 0).applyTo(holder);
    var layout = new TableColumnLayout();
    holder.setLayout(layout);
    columns = new Table(holder, SWT.CHECK | SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER);
    columns.setHeaderVisible(true);
    columns.setHeaderForeground(columns.getForeground());
    for (String heading : List.of("Quasi-identifier", "Generalisation")) {
      var column = new TableColumn(columns, SWT.NONE);
      column.setText(heading);
      layout.setColumnData(column, new ColumnWeightData(1));
    }
    way = combo("Ge&neralise:");
    sensitive = combo("&Sensitive:");
    columns.addListener(
        SWT.Selection, event -> pick((TableItem) event.item, event.detail, changed));
    way.addListener(SWT.Selection, _ -> generalise(changed));
    sensitive.addListener(SWT.Selection, _ -> chooseSensitive(changed));
    way.setEnabled(false);
  }

  void show(List<SourceField> all, Question proposed) {
    fields = all;
    sensitive.setItems(NONE);
    sensitive.select(0);
    for (SourceField field : all) {
      var item = new TableItem(columns, SWT.NONE);
      item.setText(Labels.visible(field.heading()));
      item.setChecked(proposed.quasi().containsKey(field));
      sensitive.add(item.getText());
    }
    columns.select(
        Math.max(0, proposed.quasi().keySet().stream().findFirst().map(all::indexOf).orElse(0)));
    refresh();
  }

  Question question() {
    var quasi = new LinkedHashMap<SourceField, Generalisation>();
    for (int i = 0; i < fields.size(); i++) {
      if (columns.getItem(i).getChecked()) {
        quasi.put(fields.get(i), wayOf(i));
      }
    }
    int chosen = sensitive.getSelectionIndex();
    return new Question(quasi, chosen < 1 ? null : fields.get(chosen - 1));
  }

  private Combo combo(String name) {
    WidgetFactory.label(SWT.NONE).text(name).create(this);
    var combo = new Combo(this, SWT.READ_ONLY);
    GridDataFactory.fillDefaults().grab(true, false).hint(0, SWT.DEFAULT).applyTo(combo);
    return combo;
  }

  private void pick(TableItem item, int detail, Runnable changed) {
    columns.setSelection(item);
    refresh();
    if (detail == SWT.CHECK) {
      if (item.getChecked() && sensitive.getSelectionIndex() == columns.indexOf(item) + 1) {
        sensitive.select(0);
      }
      changed.run();
    }
  }

  private void generalise(Runnable changed) {
    SourceField field = fields.get(columns.getSelectionIndex());
    ways.put(field, Generalisation.choices(field.type().kind()).get(way.getSelectionIndex()));
    showWays();
    changed.run();
  }

  /** A column is either known to others or kept from them. */
  private void chooseSensitive(Runnable changed) {
    if (sensitive.getSelectionIndex() > 0) {
      columns.getItem(sensitive.getSelectionIndex() - 1).setChecked(false);
      refresh();
    }
    changed.run();
  }

  private void refresh() {
    showWays();
    int selected = columns.getSelectionIndex();
    way.setEnabled(selected >= 0 && columns.getItem(selected).getChecked());
    way.removeAll();
    if (way.getEnabled()) {
      List<Generalisation> choices = Generalisation.choices(fields.get(selected).type().kind());
      choices.forEach(choice -> way.add(choice.label()));
      way.select(choices.indexOf(wayOf(selected)));
    }
  }

  private void showWays() {
    for (int i = 0; i < fields.size(); i++) {
      columns.getItem(i).setText(1, columns.getItem(i).getChecked() ? wayOf(i).label() : "");
    }
  }

  private Generalisation wayOf(int index) {
    return ways.getOrDefault(fields.get(index), Generalisation.NONE);
  }
}
