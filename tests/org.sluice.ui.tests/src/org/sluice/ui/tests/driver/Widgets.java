package org.sluice.ui.tests.driver;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Group;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;

/** Finds what is on the screen by the words that a user sees. Call these on the UI thread. */
public final class Widgets {
  private Widgets() {}

  /** The visible controls of a type, those of dialogs and pop-ups first. */
  public static <T extends Control> Stream<T> visible(Class<T> type) {
    return shells().flatMap(Widgets::withDescendants).filter(type::isInstance).map(type::cast);
  }

  /** The same, without those that a dialog keeps the user from. */
  public static <T extends Control> Stream<T> reachable(Class<T> type) {
    Optional<Shell> modal = modal();
    return visible(type)
        .filter(control -> modal.isEmpty() || ancestry(control).anyMatch(modal.get()::equals));
  }

  /** The dialog that has the user's attention, or else the window. */
  public static Shell front() {
    return modal().orElseGet(() -> Ui.page().getWorkbenchWindow().getShell());
  }

  private static Optional<Shell> modal() {
    return shells()
        .filter(shell -> (shell.getStyle() & (SWT.APPLICATION_MODAL | SWT.PRIMARY_MODAL)) != 0)
        .findFirst();
  }

  static Stream<Shell> shells() {
    return List.of(Ui.display().getShells()).reversed().stream()
        .filter(Shell::isVisible)
        .sorted(Comparator.comparingLong(shell -> -ancestry(shell.getShell()).count()));
  }

  private static Stream<Shell> ancestry(Control control) {
    return Stream.iterate(
        control.getShell(),
        Objects::nonNull,
        shell -> shell.getParent() == null ? null : shell.getParent().getShell());
  }

  private static Stream<Control> withDescendants(Control control) {
    if (!control.isVisible()) {
      return Stream.empty();
    }
    Control[] children =
        control instanceof Composite parent ? parent.getChildren() : new Control[0];
    return Stream.concat(Stream.of(control), Stream.of(children).flatMap(Widgets::withDescendants));
  }

  public static Optional<Shell> dialog(String title) {
    return visible(Shell.class).filter(shell -> shell.getText().equals(title)).findFirst();
  }

  /** The words of every label and text field. */
  public static String words() {
    return Stream.of(
            visible(Label.class).map(Label::getText),
            visible(CLabel.class).map(CLabel::getText),
            visible(Text.class).map(Text::getText))
        .flatMap(texts -> texts)
        .collect(joining("\n"));
  }

  /** The button with this label; of several, one that is enabled. */
  public static Optional<Button> button(String label) {
    return reachable(Button.class)
        .filter(button -> plain(button.getText()).equals(label))
        .min(Comparator.comparing(button -> !button.isEnabled()));
  }

  /** What the field with this label holds; nothing if there is no such field. */
  public static String value(String label) {
    return switch (field(label).orElse(null)) {
      case Text text -> text.getText();
      case StyledText text -> text.getText();
      case Combo list -> list.getText();
      case Spinner spinner -> spinner.getText();
      case null, default -> "";
    };
  }

  /** The text field, drop-down list or spinner that follows a label. */
  static Optional<Control> field(String label) {
    return after(label, Control.class)
        .filter(
            control ->
                control instanceof Text
                    || control instanceof StyledText
                    || control instanceof Combo
                    || control instanceof Spinner)
        .findFirst();
  }

  /** The controls that follow a label, or a button or group with such a text. */
  public static <T extends Control> Stream<T> after(String label, Class<T> type) {
    return reachable(Control.class)
        .dropWhile(control -> !plain(caption(control)).equals(label))
        .filter(type::isInstance)
        .map(type::cast);
  }

  private static String caption(Control control) {
    return switch (control) {
      case Label label -> label.getText();
      case Button button -> button.getText();
      case Group group -> group.getText();
      default -> "";
    };
  }

  public static Optional<Table> table(String heading) {
    return reachable(Table.class).filter(table -> headings(table).contains(heading)).findFirst();
  }

  public static List<String> headings(Table table) {
    return Arrays.stream(table.getColumns()).map(TableColumn::getText).toList();
  }

  /** The cells under a heading; none if no table has it. */
  public static List<String> column(String heading) {
    return table(heading).stream()
        .flatMap(
            table ->
                Stream.of(table.getItems())
                    .map(row -> row.getText(headings(table).indexOf(heading))))
        .toList();
  }

  /** The rows of a pop-up list, such as that of completion. */
  public static List<String> choices() {
    return choiceItems().map(TableItem::getText).toList();
  }

  static Stream<TableItem> choiceItems() {
    return visible(Table.class)
        .filter(table -> table.getParent() instanceof Shell)
        .flatMap(table -> Stream.of(table.getItems()));
  }

  /** The rows of all trees, as far as they are expanded. */
  public static Stream<TreeItem> treeItems() {
    return visible(Tree.class).flatMap(tree -> expanded(tree.getItems()));
  }

  private static Stream<TreeItem> expanded(TreeItem[] items) {
    return Stream.of(items)
        .flatMap(
            item ->
                Stream.concat(
                    Stream.of(item),
                    item.getExpanded() ? expanded(item.getItems()) : Stream.empty()));
  }

  public static List<String> treeRows() {
    return treeItems().map(item -> item.getText().strip()).toList();
  }

  /** The labels in the menu at this path from the menu bar. */
  public static List<String> menuLabels(String... path) {
    return menuLabels(menuBar(), path);
  }

  /** The labels at this path in any menu, such as a control's context menu. */
  public static List<String> menuLabels(Menu root, String... path) {
    return menuItems(root, List.of(path)).map(item -> plain(item.getText())).toList();
  }

  static Menu menuBar() {
    return Ui.page().getWorkbenchWindow().getShell().getMenuBar();
  }

  static Optional<MenuItem> menuItem(Menu root, List<String> path) {
    return menuItems(root, path.subList(0, path.size() - 1))
        .filter(item -> plain(item.getText()).equals(path.getLast()))
        .findFirst();
  }

  private static Stream<MenuItem> menuItems(Menu root, List<String> path) {
    Optional<Menu> menu =
        path.isEmpty() ? Optional.of(root) : menuItem(root, path).map(MenuItem::getMenu);
    return menu.stream().flatMap(Widgets::itemsOf);
  }

  private static Stream<MenuItem> itemsOf(Menu menu) {
    // Menus fill themselves when they are shown.
    menu.notifyListeners(SWT.Show, new Event());
    return Stream.of(menu.getItems()).filter(item -> (item.getStyle() & SWT.SEPARATOR) == 0);
  }

  /** A label without its mnemonic and its shortcut. */
  static String plain(String label) {
    return LegacyActionTools.removeMnemonics(LegacyActionTools.removeAcceleratorText(label));
  }
}
