package org.sluice.ui.connections;

import static org.eclipse.jface.widgets.WidgetFactory.label;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ComboViewer;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;
import org.sluice.stores.registry.Draft;
import org.sluice.stores.registry.Draft.Keeping;
import org.sluice.ui.Forms;

/** Edits a {@link Draft}. What the chosen database has no use for is hidden, and left out. */
final class ConnectionForm extends Composite {
  private final Text name;
  private final ComboViewer kind;
  private final Text url;
  private final Button databaseFile;
  private final Text user;
  private final ComboViewer keeping;
  private final Text password;
  private final Text variable;
  private final Text driver;
  private final Button driverFile;

  ConnectionForm(Composite parent, Draft draft, boolean hasPassword, Runnable onChange) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(3).spacing(8, 6).applyTo(this);
    name = field("&Name:", draft.name(), "What scripts write after DSN=", 2);
    kind = choice("&Database:", DatabaseKind.values(), each -> ((DatabaseKind) each).label());
    url = field("&URL:", draft.url(), "", 1);
    databaseFile = Forms.button(this, "&File...", this::chooseDatabase);
    user = field("U&ser:", draft.user(), "", 2);

    keeping = choice("&Keep password in:", Keeping.values(), each -> labelOf((Keeping) each));
    password = Forms.field(this, "&Password:", SWT.PASSWORD, 2);
    password.setMessage(hasPassword ? "Unchanged" : "");
    variable = field("&Variable:", draft.variable(), "", 2);
    driver = field("Driver &jar:", draft.driver(), "Only for a database that is not built in", 1);
    driverFile = Forms.button(this, "&Browse...", this::chooseDriver);
    keeping.setSelection(new StructuredSelection(draft.keeping()));
    follow();

    kind.getCombo().addListener(SWT.Selection, _ -> startUrl());
    Listener changed =
        _ -> {
          follow();
          onChange.run();
        };
    keeping.getCombo().addListener(SWT.Selection, changed);
    Stream.of(name, url, user, password, variable, driver)
        .forEach(field -> field.addListener(SWT.Modify, changed));
  }

  Draft draft() {
    return new Draft(
        textOf(name),
        textOf(url),
        textOf(user),
        keeping.getCombo().getVisible() ? keeping() : Keeping.NO_PASSWORD,
        password.getVisible() ? password.getText() : "",
        textOf(variable),
        textOf(driver));
  }

  private static String textOf(Text field) {
    return field.getVisible() ? field.getText().strip() : "";
  }

  private Keeping keeping() {
    return (Keeping) keeping.getStructuredSelection().getFirstElement();
  }

  private void startUrl() {
    var chosen = (DatabaseKind) kind.getStructuredSelection().getFirstElement();
    if (chosen != DatabaseKind.of(textOf(url))) {
      url.setText(chosen.example());
    }
  }

  private void follow() {
    DatabaseKind database = DatabaseKind.of(textOf(url));
    boolean server = database != DatabaseKind.SQLITE;
    kind.setSelection(new StructuredSelection(database));
    databaseFile.setEnabled(!server);
    showRow(user, server);
    showRow(keeping.getCombo(), server);
    showRow(password, server && (keeping() == Keeping.VAULT || keeping() == Keeping.FILE));
    showRow(variable, server && keeping() == Keeping.VARIABLE);
    showRow(driver, database != DatabaseKind.MONGODB);
    show(driverFile, driver.getVisible());
    getShell().layout(true, true);
  }

  /** A field with the label before it. */
  private void showRow(Control field, boolean shown) {
    List<Control> children = List.of(getChildren());
    show(children.get(children.indexOf(field) - 1), shown);
    show(field, shown);
  }

  private static void show(Control control, boolean shown) {
    control.setVisible(shown);
    if (control.getLayoutData() == null) {
      control.setLayoutData(new GridData());
    }
    ((GridData) control.getLayoutData()).exclude = !shown;
  }

  private void chooseDatabase() {
    Forms.chooseFile(getShell(), "Choose a SQLite Database")
        .ifPresent(file -> url.setText(DatabaseKind.SQLITE.example() + file));
  }

  private void chooseDriver() {
    Forms.chooseFile(getShell(), "Choose a JDBC Driver")
        .ifPresent(file -> driver.setText(file.toString()));
  }

  private Text field(String label, String value, String hint, int columns) {
    Text field = Forms.field(this, label, SWT.NONE, columns);
    field.setText(value);
    field.setMessage(hint);
    return field;
  }

  private ComboViewer choice(String label, Object[] choices, Function<Object, String> text) {
    label(SWT.NONE).text(label).create(this);
    var choice = new ComboViewer(this, SWT.READ_ONLY);
    choice.setLabelProvider(LabelProvider.createTextProvider(text));
    choice.add(choices);
    GridDataFactory.fillDefaults().span(2, 1).applyTo(choice.getCombo());
    return choice;
  }

  private static String labelOf(Keeping keeping) {
    return switch (keeping) {
      case VAULT -> "Secure storage, for the workbench";
      case VARIABLE -> "An environment variable";
      case FILE -> "A file that only you can read, for the command line too";
      case NO_PASSWORD -> "Nowhere: there is no password";
    };
  }
}
