package org.sluice.ui.wizards.source;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.sluice.design.discover.Tables;
import org.sluice.engine.plan.Address;
import org.sluice.engine.store.DatabaseNames;
import org.sluice.stores.connection.Connections;
import org.sluice.stores.connection.Endpoint;
import org.sluice.ui.Forms;
import org.sluice.ui.connections.ConnectionActions;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.wizards.page.Latest;
import org.sluice.ui.wizards.page.Verdict;

/** The rows that ask for a connection, which can be created here, and a table or a collection. */
public final class TableRows extends Composite {
  private final Supplier<Path> folder;
  private final Combo connection;
  private final Combo table;
  private final Latest<List<String>> connections;
  private final Latest<List<String>> tables;
  private boolean filling;
  private boolean proposed;
  private String failure = "";

  /**
   * @param folder from which connections are looked up
   * @param changed hears of another connection or table
   * @param answered hears that the verdict has changed for another reason
   */
  public TableRows(Composite parent, Supplier<Path> folder, Runnable changed, Runnable answered) {
    super(parent, SWT.NONE);
    this.folder = folder;
    GridLayoutFactory.fillDefaults().numColumns(SourcePicker.COLUMNS).spacing(8, 6).applyTo(this);
    SourcePicker.label(this, "&Connection:");
    connection = new Combo(this, SWT.DROP_DOWN);
    connection.setToolTipText("A connection's name, or a URL such as mongodb://host/database");
    SourcePicker.fill(connection);
    Forms.button(this, "Ne&w Connection...", () -> ConnectionActions.add(this::added));
    SourcePicker.label(this, "&Table:");
    table = new Combo(this, SWT.DROP_DOWN);
    SourcePicker.fill(table);
    connections = new Latest<>("List the connections", this, this::offerConnections, _ -> {});
    tables =
        new Latest<>(
            "List the tables",
            this,
            names -> offer(table, names),
            reason -> {
              if (proposed) {
                connection.setText("");
              } else {
                failure = reason;
              }
              answered.run();
            });
    connection.addListener(SWT.Modify, _ -> unlessFilling(() -> listTables(false)));
    connection.addListener(SWT.Modify, _ -> unlessFilling(changed));
    table.addListener(SWT.Modify, _ -> unlessFilling(changed));
  }

  public void show(Address.Table shown) {
    Address.Login login = shown.login();
    connection.setText(requireNonNullElse(login.dsn(), requireNonNullElse(login.url(), "")));
    table.setText(shown.name());
  }

  /** Looks for the connections that a job in the folder has. */
  public void listConnections() {
    Path from = folder.get();
    connections.ask(
        () ->
            UserConnections.names().connections(from).stream()
                .map(DatabaseNames.Name::text)
                .toList());
  }

  public Verdict verdict() {
    if (connection.getText().isBlank()) {
      return Verdict.missing("Choose a connection, or create one.");
    }
    if (connection.getText().matches("(?s).*://[^/]*@.*")) {
      return Verdict.wrong("A script holds no user or password. Put them into a new connection.");
    }
    if (table.getText().isBlank()) {
      return failure.isEmpty()
          ? Verdict.missing("Choose a table or a collection.")
          : Verdict.wrong(failure);
    }
    return table.getText().contains(";")
        ? Verdict.wrong("An address cannot hold a name with a semicolon.")
        : Verdict.FINE;
  }

  public Address.Table address() {
    return new Address.Table(table.getText().strip(), login());
  }

  private Address.Login login() {
    String text = connection.getText().strip();
    return text.matches("(?is)mongodb(\\+srv)?://.*")
        ? new Address.Login(null, text, null, null)
        : Address.Login.of(text);
  }

  private void added(String name) {
    if (!isDisposed()) {
      connection.setText(name);
      listConnections();
    }
  }

  private void offerConnections(List<String> names) {
    offer(connection, names);
    if (names.size() == 1 && connection.getText().isEmpty()) {
      connection.select(0);
      listTables(true);
    }
  }

  /** A connection that the user has not picked may be a project's own, and is not trusted. */
  private void listTables(boolean unasked) {
    proposed = unasked;
    failure = "";
    offer(table, List.of());
    Address.Login login = login();
    Path from = folder.get();
    if (connection.getText().isBlank()) {
      tables.cancel();
    } else {
      tables.ask(
          () -> {
            Connections known = Connections.of(UserConnections.surroundings(from));
            Endpoint endpoint = known.resolve(login);
            return Tables.of(unasked ? known.vouchedFor(endpoint) : endpoint);
          });
    }
  }

  /** Keeps what the user has typed. */
  private void offer(Combo combo, List<String> names) {
    if (!names.equals(List.of(combo.getItems()))) {
      filling = true;
      String typed = combo.getText();
      combo.setItems(names.toArray(String[]::new));
      combo.setText(typed);
      combo.setSelection(new Point(typed.length(), typed.length()));
      filling = false;
    }
  }

  private void unlessFilling(Runnable action) {
    if (!filling) {
      action.run();
    }
  }
}
