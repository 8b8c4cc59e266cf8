package org.sluice.ui.wizards.rule;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.SourceField;
import org.sluice.design.rule.Recipe;
import org.sluice.design.rule.TableLookup;
import org.sluice.engine.plan.Address;
import org.sluice.engine.preview.Preview;
import org.sluice.lang.edit.Quoting;
import org.sluice.ui.Sentences;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.wizards.page.Latest;
import org.sluice.ui.wizards.page.NameList;
import org.sluice.ui.wizards.page.Verdict;
import org.sluice.ui.wizards.source.TableRows;

/** A table lookup. Its lists come from the database, but any name may be typed. */
public final class TableLookupForm extends RecipeForm {
  private final Path folder;
  private final TableRows table;
  private final Combo lookupColumn;
  private final Combo resultColumn;
  private final SearchRows search;
  private final Sentences message;
  private final Latest<List<String>> columns;

  /** The search fields may include {@link Recipe#OWN_FIELD}. The folder is the job's. */
  public TableLookupForm(
      Composite parent, Path folder, List<String> searchFields, Runnable listener) {
    super(parent, listener);
    this.folder = folder;
    table = new TableRows(this, () -> folder, this::listColumns, this::showFailure);
    GridDataFactory.fillDefaults().span(COLUMNS, 1).grab(true, false).applyTo(table);
    lookupColumn = combo(this, "L&ookup column:", SWT.DROP_DOWN, List.of());
    resultColumn = combo(this, "&Result column:", SWT.DROP_DOWN, List.of());
    lookupColumn.setToolTipText("The column in which the search field's value is looked for");
    resultColumn.setToolTipText("The column that gives the new value");
    search = new SearchRows(this, searchFields, false);
    message = new Sentences(this);
    List<NameList> lists = List.of(new NameList(lookupColumn), new NameList(resultColumn));
    columns =
        new Latest<>(
            "List the columns",
            this,
            names -> lists.forEach(list -> list.offer(names)),
            message::fail);
    alignLabels();
    table.listConnections();
  }

  public void show(TableLookup lookup) {
    table.show(lookup.address());
    lookupColumn.setText(lookup.lookupColumn());
    resultColumn.setText(lookup.resultColumn());
    search.show(lookup.searchField(), lookup.fallback());
  }

  @Override
  public TableLookup value() {
    Address.Table address = table.address();
    Address.Login login = address.login();
    return new TableLookup(
        requireNonNullElse(login.dsn(), login.url()),
        address.name(),
        search.field(),
        lookupColumn.getText().strip(),
        resultColumn.getText().strip(),
        search.fallback());
  }

  /** The form has reached the server already, to list its tables. */
  @Override
  Preview.Consent consent() {
    return new Preview.Consent(false, true);
  }

  private void listColumns() {
    Address.Table address = table.address();
    message.inform("");
    if (table.verdict().complete()) {
      columns.ask(
          () ->
              Discovery.sketch(
                      DataSource.of(Quoting.text(address), UserConnections.surroundings(folder)))
                  .fields()
                  .stream()
                  .map(SourceField::heading)
                  .toList());
    } else {
      columns.cancel();
    }
    changed();
  }

  private void showFailure() {
    Verdict verdict = table.verdict();
    message.fail(verdict.kind() == Verdict.Kind.WRONG ? verdict.message() : "");
  }
}
