package org.sluice.ui.tests.driver;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** The rows of a table, each known by its text in one column. */
public record Rows(Callable<Optional<Table>> table, String heading) {
  /** In the first table that has this heading. */
  public static Rows under(String heading) {
    return new Rows(() -> Widgets.table(heading), heading);
  }

  /** In the first table with this heading that follows a label. */
  public static Rows after(String label, String heading) {
    return new Rows(
        () ->
            Widgets.after(label, Table.class)
                .filter(found -> Widgets.headings(found).contains(heading))
                .findFirst(),
        heading);
  }

  /** Waits until the column holds exactly these texts. */
  public void await(String... texts) {
    Ui.awaitEqual(List.of(texts), this::texts);
  }

  /** Call on the UI thread. */
  public List<String> texts() throws Exception {
    return items().map(row -> text(row, heading)).toList();
  }

  /** Waits until a row's cell under another heading holds this text. */
  public void awaitCell(String row, String column, String part) {
    Ui.awaitText(part, () -> find(row).map(item -> text(item, column)).orElse(""));
  }

  public void select(String... rows) {
    TableItem[] items = Stream.of(rows).map(this::row).toArray(TableItem[]::new);
    Table parent = Ui.read(items[0]::getParent);
    Ui.run(
        () -> {
          parent.setFocus();
          parent.setSelection(items);
        });
    User.select(parent, items[0]);
  }

  /** Double-clicks a row. */
  public void open(String row) {
    select(row);
    send(row, SWT.DefaultSelection, SWT.NONE);
  }

  public void tick(String row, boolean ticked) {
    TableItem item = row(row);
    Ui.run(() -> item.setChecked(ticked));
    send(row, SWT.Selection, SWT.CHECK);
  }

  private void send(String row, int type, int detail) {
    TableItem item = row(row);
    var event = new Event();
    event.item = item;
    event.detail = detail;
    Ui.start(() -> item.getParent().notifyListeners(type, event));
  }

  /** Chooses from the context menu of the rows that are selected. */
  public void choose(String... path) {
    User.chooseFrom(Ui.awaitPresent(heading, table), path);
  }

  /** Selects a row, and chooses from its context menu. */
  public void chooseOn(String row, String... path) {
    select(row);
    choose(path);
  }

  /** Clicks a cell. */
  public void click(String row, String column) {
    select(row);
    TableItem item = row(row);
    Ui.start(() -> User.click(item.getParent(), item.getBounds(index(item, column))));
  }

  /** Clicks a cell, enters a value in the editor that opens, and confirms it. */
  public void edit(String row, String column, String value) {
    click(row, column);
    Table parent = Ui.awaitPresent(heading, table);
    Control editor =
        Ui.awaitPresent(
            "an editor for " + column,
            () -> Stream.of(parent.getChildren()).filter(Control::isVisible).findFirst());
    Ui.run(() -> User.enter(editor, value));
    Ui.start(() -> editor.notifyListeners(SWT.DefaultSelection, new Event()));
  }

  /** Drags a row onto the upper edge of another, which may be in another table. */
  public void drag(String row, Rows onto, String before) {
    select(row);
    TableItem from = row(row);
    TableItem to = onto.row(before);
    Ui.read(() -> Drag.between(from.getParent(), to.getParent(), to, to.getBounds()));
  }

  private TableItem row(String text) {
    return Ui.awaitPresent("the row " + text + " under " + heading, () -> find(text));
  }

  private Optional<TableItem> find(String text) throws Exception {
    return items().filter(item -> text(item, heading).equals(text)).findFirst();
  }

  private Stream<TableItem> items() throws Exception {
    return table.call().stream().flatMap(found -> Stream.of(found.getItems()));
  }

  private static String text(TableItem row, String column) {
    return row.getText(index(row, column));
  }

  private static int index(TableItem row, String column) {
    return Widgets.headings(row.getParent()).indexOf(column);
  }
}
